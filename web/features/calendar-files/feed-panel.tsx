import { Flex, Input, Stack, Text } from '@chakra-ui/react';
import { Copy, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatInstant } from '#shared/days.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { copyText } from '../accounts/copy-link.tsx';
import { QrCode } from '../accounts/qr-code.tsx';

export const FEED_TITLE = 'Calendar on your phone';
export const FEED_PURPOSE =
  'A private link keeps events, trips, holidays and your tasks in your phone’s calendar. It shows no amounts.';

function NewLink({ url }: { url: string }): ReactNode {
  const subscription = url.replace(/^https?:/, 'webcal:');
  const copy = (): Promise<void> => copyText(url).then(() => toast.success('Link copied'));
  return (
    <Flex gap="4" wrap="wrap" align="center" justify="center">
      <QrCode text={subscription} label="QR code of your calendar link" />
      <Stack flex="1 1 13rem" gap="2.5">
        <Text>
          On an iPhone, scan the code. For Android, paste the link into Google Calendar on a computer, under
          Other calendars, From URL.
        </Text>
        <Input readOnly aria-label="Calendar link" value={url} onFocus={(event) => event.target.select()} />
        <Flex gap="2" wrap="wrap">
          <ActionButton action={{ label: 'Copy link', icon: Copy, run: copy }} />
          <ActionButton action={{ label: 'Add here', icon: Smartphone, href: subscription }} />
        </Flex>
        <Text color="fg.muted">It is shown only now. Anyone who has it can read your calendar.</Text>
      </Stack>
    </Flex>
  );
}

function Feed({ feed, reachable }: RouterOutputs['calendarFeed']['status']): ReactNode {
  const [url, setUrl] = useState<string>();
  const create = trpc.calendarFeed.create.useMutation({ onSuccess: (made) => setUrl(made.url) });
  const revoke = trpc.calendarFeed.revoke.useMutation({ onSuccess: () => setUrl(undefined) });
  const ask = (title: string, confirmLabel: string, run: () => Promise<unknown>): Promise<boolean> =>
    confirm({
      title,
      confirmLabel,
      run,
      danger: true,
      message: 'The present link stops working at once, on every device.',
    });

  return (
    <Stack gap="4">
      <Flex gap="2" align="center" wrap="wrap">
        <Flex flex={{ base: '1 1 100%', sm: '1' }} gap="2" align="center" color="fg.muted">
          <StatusBadge tone={feed ? 'success' : 'neutral'}>{feed ? 'On' : 'Off'}</StatusBadge>
          {feed && (feed.lastReadAt ? `Last read ${formatInstant(feed.lastReadAt)}` : 'Not read yet')}
        </Flex>
        <ActionButton
          action={
            feed
              ? {
                  label: 'New link',
                  run: () => ask('Replace the link?', 'Replace link', () => create.mutateAsync()),
                }
              : { label: 'Make a link', run: () => create.mutateAsync() }
          }
        />
        {feed && (
          <ActionButton
            action={{
              label: 'Turn off',
              run: () => ask('Turn the link off?', 'Turn off', () => revoke.mutateAsync()),
            }}
          />
        )}
      </Flex>
      {url && feed && <NewLink url={url} />}
      {feed && !reachable && (
        <Notice tone="warning">
          Lakbay has no public address, so a phone outside the office cannot read this link. An admin can set
          one.
        </Notice>
      )}
    </Stack>
  );
}

export function FeedPanel(): ReactNode {
  const query = trpc.calendarFeed.status.useQuery();
  return <Loaded query={query}>{(status) => <Feed {...status} />}</Loaded>;
}
