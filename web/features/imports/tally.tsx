import { Box, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** The first figure, and the parts that add up to it. */
export function Tally({ figures }: { figures: Record<string, number> }): ReactNode {
  const entries = Object.entries(figures);
  return (
    <SimpleGrid
      as="dl"
      columns={{ base: 2, md: entries.length }}
      gap="1px"
      bg="border"
      borderWidth="1px"
      borderRadius="l3"
      overflow="hidden"
    >
      {entries.map(([label, count]) => (
        <Box key={label} bg="bg" px="4" py="3" _last={{ mdDown: { _odd: { gridColumn: 'span 2' } } }}>
          <Box as="dt" color="fg.muted" fontSize="xs">
            {label}
          </Box>
          <Box as="dd" textStyle="xl" fontWeight="semibold" color={count === 0 ? 'fg.subtle' : undefined}>
            {count.toLocaleString('en-PH')}
          </Box>
        </Box>
      ))}
    </SimpleGrid>
  );
}
