import type { SystemStyleObject } from '@chakra-ui/react';

const PALETTE = {
  background: 'bg',
  faint: 'bg.subtle',
  muted: 'bg.muted',
  strong: 'bg.emphasized',
  foreground: 'fg',
  'faint-foreground': 'fg.subtle',
  'muted-foreground': 'fg.muted',
  border: 'border',
  'strong-border': 'border.emphasized',
  primary: 'brand.solid',
  'primary-foreground': 'brand.contrast',
  event: 'brand.subtle',
  'event-contrast': 'brand.fg',
  now: 'red.solid',
};

/** FullCalendar's classic theme, in our tokens. */
export const GRID_LOOK: SystemStyleObject = {
  ...Object.fromEntries(
    Object.entries(PALETTE).map(([name, token]) => [`--fc-classic-${name}`, `{colors.${token}}`]),
  ),
  '--fc-classic-today': 'color-mix(in srgb, {colors.brand.solid} 4%, transparent)',
  '--fc-classic-highlight': 'color-mix(in srgb, {colors.brand.solid} 14%, transparent)',
  borderWidth: '1px',
  borderRadius: 'l3',
  overflow: 'clip',
  isolation: 'isolate',
};
