import { Box, Flex, Skeleton } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LoadingState } from '#web/ui/states.tsx';
import { PAGE_PADDING, SIDEBAR_WIDTH } from './measures.ts';

export function ShellSkeleton(): ReactNode {
  return (
    <Flex minH="100dvh">
      <Box hideBelow="md" w={SIDEBAR_WIDTH.expanded} bg="bg.canvas" borderEndWidth="1px" />
      <Box flex="1">
        <Box h="12" borderBottomWidth="1px" />
        <Box {...PAGE_PADDING}>
          <Skeleton h="7" w="48" mb="6" />
          <LoadingState />
        </Box>
      </Box>
    </Flex>
  );
}
