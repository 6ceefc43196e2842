import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A framed list, for rows that hold too much for a table. Each child is an `li`. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack
      as="ul"
      aria-label={label}
      gap="0"
      borderWidth="1px"
      borderRadius="l3"
      overflowWrap="anywhere"
      css={{
        '& > li': { px: '3', py: '3' },
        '& > li + li': { borderTopWidth: '1px', borderColor: 'border.muted' },
      }}
    >
      {children}
    </Stack>
  );
}
