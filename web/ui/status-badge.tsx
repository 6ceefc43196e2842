import { Badge, Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const TONE_PALETTES = {
  neutral: 'gray',
  info: 'blue',
  brand: 'brand',
  success: 'green',
  warning: 'sun',
  danger: 'red',
} as const;
export type Tone = keyof typeof TONE_PALETTES;

export function StatusBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <Badge colorPalette={TONE_PALETTES[tone]} borderRadius="full" px="2" gap="1.5" verticalAlign="middle">
      <Box as="span" boxSize="1.5" borderRadius="full" bg="colorPalette.solid" />
      {children}
    </Badge>
  );
}
