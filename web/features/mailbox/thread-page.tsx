import { Stack } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { useParams } from 'react-router';
import type { BeginEmailInput } from '#shared/features/mailbox.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Composer } from '#web/features/composer/composer.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { MessageCard } from './message-card.tsx';

const POLL_MS = 10_000;

export function ThreadPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.emails.thread.useQuery({ id }, { refetchInterval: POLL_MS });
  const { mutate: markRead } = trpc.emails.markRead.useMutation();
  const [start, setStart] = useState<BeginEmailInput>();
  const unreadId = query.data?.messages.findLast(({ isUnread }) => isUnread)?.id;
  useEffect(() => {
    if (unreadId) markRead({ id: unreadId, read: true });
  }, [unreadId, markRead]);

  return (
    <Loaded query={query}>
      {({ subject, messages }) => {
        const client = messages.find((message) => message.client)?.client;
        return (
          <Page
            width="narrow"
            title={subject || 'No subject'}
            back={{ to: '/emails', label: 'Emails' }}
            subtitle={client && <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>}
          >
            <Stack gap="3">
              {messages.map((message) => (
                <MessageCard key={message.id} message={message} compose={setStart} />
              ))}
            </Stack>
            {start && (
              <Composer
                start={start}
                title={start.draftId ? 'Draft' : 'Reply'}
                onClose={() => setStart(undefined)}
              />
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
