import { Button, Center, Flex, Heading, Skeleton, Stack, Text } from '@chakra-ui/react';
import { CloudAlert, type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { readRefusal } from './refusal.ts';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Says what to do next. */
  message: ReactNode;
  /** `h1` when it is all that the page shows. */
  heading?: 'h1' | 'h2';
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  message,
  heading = 'h2',
  children,
}: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" textAlign="center" gap="1" px="4" py={{ base: '10', md: '16' }}>
      <Center
        boxSize="11"
        mb="3"
        borderRadius="l3"
        borderWidth="1px"
        bg="bg.subtle"
        color="brand.fg"
        boxShadow="xs"
      >
        <Icon size={20} />
      </Center>
      <Heading as={heading} textStyle="md">
        {title}
      </Heading>
      <Text color="fg.muted" maxW="sm" overflowWrap="anywhere">
        {message}
      </Text>
      {children && (
        <Flex gap="2" mt="4" wrap="wrap" justify="center">
          {children}
        </Flex>
      )}
    </Stack>
  );
}

const SKELETON_WIDTHS = ['62%', '84%', '48%', '74%', '56%'];

export function LoadingState({ rows = 6 }: { rows?: number }): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" gap="5" py="3">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} h="4" w={SKELETON_WIDTHS[row % SKELETON_WIDTHS.length]} />
      ))}
    </Stack>
  );
}

export function FailedState({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { reason, message } = readRefusal(error);
  if (reason === 'NOT_FOUND' || reason === 'INVALID_INPUT') {
    const sentence = reason === 'NOT_FOUND' ? message : 'Nothing is at this address. Check the link.';
    return <EmptyState icon={SearchX} title="Not found" message={sentence} />;
  }
  return (
    <div role="alert">
      <EmptyState icon={CloudAlert} title="This did not load" message={message}>
        <Button variant="outline" onClick={() => void onRetry()}>
          Try again
        </Button>
      </EmptyState>
    </div>
  );
}

export interface Loadable<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Loadable<Data>;
  skeleton?: ReactNode;
  children: (data: Exclude<Data, undefined>) => ReactNode;
}

/** A query's skeleton, failure or data. A failed refresh keeps the data, and so any form that is open on it. */
export function Loaded<Data>({ query, skeleton = <LoadingState />, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data as Exclude<Data, undefined>);
  return query.error ? <FailedState error={query.error} onRetry={query.refetch} /> : skeleton;
}
