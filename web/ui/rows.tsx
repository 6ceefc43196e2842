import { Box, Flex, Stack, StackSeparator } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack gap="0" borderWidth="1px" borderRadius="l3" separator={<StackSeparator />}>
      {children}
    </Stack>
  );
}

interface RowProps {
  title: string;
  badge?: ReactNode;
  detail: ReactNode;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Row({ title, badge, detail, children }: RowProps): ReactNode {
  return (
    <Flex role="group" aria-label={title} px="4" py="3" gap="3" align="center" wrap="wrap">
      <Box flex="1 1 13.5rem" minW="0" overflowWrap="anywhere">
        <Flex align="center" columnGap="2" wrap="wrap" fontWeight="medium">
          {title}
          {badge}
        </Flex>
        <Box color="fg.muted">{detail}</Box>
      </Box>
      {children && (
        <Flex gap="2" wrap="wrap">
          {children}
        </Flex>
      )}
    </Flex>
  );
}
