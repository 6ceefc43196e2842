import { Button, Center, Heading, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useParams } from 'react-router';
import { PageSpinner } from '#web/app/page-spinner.tsx';
import { readRefusal, type Refusal } from '#web/ui/refusal.ts';

function Unavailable({ refusal, onRetry }: { refusal: Refusal; onRetry: () => void }): ReactNode {
  const isDead = refusal.reason === 'DEAD_CLIENT_LINK';
  const title = isDead ? 'This link is not available' : 'This page could not be loaded';
  return (
    <Center as="main" minH="100dvh" px="6" pb="24" bg="bg.canvas">
      <title>{title}</title>
      <Stack maxW="sm" gap="3" align="center" textAlign="center">
        <Heading as="h1" textStyle="xl">
          {title}
        </Heading>
        <Text color="fg.muted" fontSize="md">
          {refusal.message}
        </Text>
        {!isDead && <Button onClick={onRetry}>Try again</Button>}
      </Stack>
    </Center>
  );
}

interface Props<Data> {
  /** Define it outside any component: a new function loads the page again. */
  load: (token: string) => Promise<Data>;
  children: (data: Data, link: { token: string; reload: () => Promise<void> }) => ReactNode;
}

/** Loads what the route's `:token` leads to. Every wrong or dead link gets the same plain page. */
export function LinkedPage<Data>({ load, children }: Props<Data>): ReactNode {
  const { token = '' } = useParams();
  const [state, setState] = useState<{ data: Data } | { refusal: Refusal }>();
  const reload = useCallback(
    () =>
      load(token).then(
        (data) => setState({ data }),
        (error: unknown) => setState({ refusal: readRefusal(error) }),
      ),
    [load, token],
  );
  useEffect(() => void reload(), [reload]);

  if (!state) return <PageSpinner />;
  if ('refusal' in state) return <Unavailable refusal={state.refusal} onRetry={() => void reload()} />;
  return children(state.data, { token, reload });
}
