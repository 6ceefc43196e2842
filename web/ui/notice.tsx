import { Box, Flex } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, Lock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Tone, TONE_PALETTES } from './status-badge.tsx';

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  danger: CircleAlert,
  warning: CircleAlert,
  success: CircleCheck,
};

interface Props {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Notice({ tone, icon: Icon = ICONS[tone] ?? Info, children }: Props): ReactNode {
  return (
    <Flex
      role={tone === 'danger' ? 'alert' : 'status'}
      colorPalette={TONE_PALETTES[tone]}
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      borderRadius="l2"
      gap="2.5"
      px="3"
      py="2.5"
    >
      <Icon size={16} style={{ marginTop: 2 }} />
      <Box flex="1" minW="0" overflowWrap="anywhere">
        {children}
      </Box>
    </Flex>
  );
}

/** Says why a record cannot be changed. */
export function ReadOnlyNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Notice tone="neutral" icon={Lock}>
      {children}
    </Notice>
  );
}
