import { Flex, Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from './status-badge.tsx';

interface Props {
  title: string;
  isConfigured: boolean;
  children: ReactNode;
}

/** The frame of an outside service's set-up. */
export function ServiceCard({ title, isConfigured, children }: Props): ReactNode {
  return (
    <Stack as="section" gap="4" maxW="2xl" p="4" borderWidth="1px" borderRadius="l3">
      <Flex gap="3" align="center">
        <Heading as="h2" textStyle="sm">
          {title}
        </Heading>
        <StatusBadge tone={isConfigured ? 'success' : 'warning'}>
          {isConfigured ? 'Configured' : 'Not configured'}
        </StatusBadge>
      </Flex>
      {children}
    </Stack>
  );
}
