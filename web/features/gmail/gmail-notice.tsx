import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { connectInPopup } from '../google/google-popup.ts';

/** Nothing, unless one of this person's addresses has lost its access. */
export function GmailNotice(): ReactNode {
  const lapsed = trpc.gmail.aliases.useQuery().data?.find(({ grant }) => grant?.status === 'reconnect');
  if (!lapsed) return null;
  const reconnect = (): Promise<void> =>
    connectInPopup(() => trpcClient.gmail.connect.mutate({ id: lapsed.id }));
  return (
    <Notice tone="warning">
      <Flex gap="3" justify="space-between" wrap="wrap">
        <Text>Google has ended Lakbay’s access to {lapsed.address}. Its mail waits until you reconnect.</Text>
        <ActionButton size="sm" variant="solid" action={{ label: 'Reconnect', run: reconnect }} />
      </Flex>
    </Notice>
  );
}
