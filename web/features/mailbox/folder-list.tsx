import { Box, Flex, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import {
  CircleCheck,
  Clock,
  Inbox,
  type LucideIcon,
  Paperclip,
  PenLine,
  Send,
  Signature,
} from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { formatDay, formatInstant, formatTime, manilaDay } from '#shared/days.ts';
import type { Folder, ListFolderInput } from '#shared/features/mailbox.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Composer } from '#web/features/composer/composer.tsx';
import { NoMailNotice } from '#web/features/mail/no-mail-notice.tsx';
import { DeliveryStatus } from '#web/features/mail/delivery-status.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { lazily } from '#web/ui/lazy.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';

type Row = RouterOutputs['emails']['folder']['items'][number];

interface Look {
  noun: [string, string];
  icon: LucideIcon;
  title?: string;
  message: string;
  shows?: Partial<Record<NonNullable<ListFolderInput['show']>, string>>;
}

const POLL_MS = 15_000;
const OUTGOING = { mine: 'Mine', automated: 'Campaigns and automations' };

const LOOKS: Record<Folder, Look> = {
  inbox: {
    noun: ['received email', 'received emails'],
    icon: Inbox,
    message: 'Connect Gmail on your profile, and clients’ answers arrive here and on their timelines.',
    shows: { unread: 'Unread', mine: 'For me' },
  },
  sent: {
    noun: ['sent email', 'sent emails'],
    icon: Send,
    message: 'What the team writes to clients is kept here.',
    shows: OUTGOING,
  },
  drafts: {
    noun: ['draft', 'drafts'],
    icon: PenLine,
    message: 'Save an email to finish it later. Only you see your drafts.',
  },
  scheduled: {
    noun: ['scheduled email', 'scheduled emails'],
    icon: Clock,
    message: 'Choose Later when you write, and the email waits here.',
    shows: OUTGOING,
  },
  failed: {
    noun: ['failed email', 'failed emails'],
    icon: CircleCheck,
    title: 'No email has failed',
    message: 'An email that could not go is listed here, with the reason.',
    shows: OUTGOING,
  },
};

const SignatureDialog = lazily(async () => (await import('./signature-dialog.tsx')).SignatureDialog);

function Person({ row }: { row: Row }): ReactNode {
  const name = row.status === 'received' ? (row.fromName ?? row.from) : row.to.join(', ');
  return (
    <Text as="span" fontWeight={row.isUnread ? 'bold' : 'normal'}>
      {row.isUnread && (
        <Box as="span" display="inline-block" boxSize="2" me="2" borderRadius="full" bg="brand.solid">
          <VisuallyHidden>Unread: </VisuallyHidden>
        </Box>
      )}
      {name || 'Nobody yet'}
    </Text>
  );
}

function Subject({ row }: { row: Row }): ReactNode {
  return (
    <Flex as="span" gap="2" align="center" minW="0">
      <Text as="span" truncate color="fg.muted">
        <Text as="span" color="fg" me="2" fontWeight={row.isUnread ? 'semibold' : 'normal'}>
          {row.subject || 'No subject'}
        </Text>
        {row.problem ?? row.preview}
      </Text>
      {row.hasAttachments && <Paperclip size={13} role="img" aria-label="Has attachments" />}
    </Flex>
  );
}

function when({ at, status }: Row): string {
  if (status === 'pending') return formatInstant(at);
  return manilaDay(at) === manilaDay(new Date()) ? formatTime(at) : formatDay(manilaDay(at));
}

export function FolderList({ folder, notice }: { folder: Folder; notice: ReactNode }): ReactNode {
  const { noun, shows, ...firstUse } = LOOKS[folder];
  const isWriter = useCan()('emails:create');
  const create = useCreateAction();
  const [signature, setSignature] = useState<{ html: string }>();
  const state = useListState({
    sorts: { date: folder === 'scheduled' ? 'asc' : 'desc' },
    filters: shows && { show: { label: 'Show', options: shows } },
  });
  const query = trpc.emails.folder.useInfiniteQuery(
    { ...state.input, folder },
    { ...PAGED, refetchInterval: POLL_MS },
  );
  const senders = trpc.emails.begin.useQuery({}, { enabled: isWriter }).data?.senders;
  const hasStatus = folder === 'scheduled' || folder === 'failed';
  const status = (row: Row): ReactNode =>
    (hasStatus || row.rejected.length > 0) && <DeliveryStatus delivery={row} />;
  const editSignature = async (): Promise<void> => setSignature(await trpcClient.emails.signature.query());
  const isBare = query.data?.pages[0]?.total === 0 && !state.search && !state.input.show;

  return (
    <Stack gap="3">
      {notice}
      {senders?.length === 0 && <NoMailNotice>nothing can be sent yet.</NoMailNotice>}
      <List
        noun={noun}
        state={state}
        query={query}
        href={(row) => linkTo.email(row.id)}
        columns={[
          { header: folder === 'inbox' ? 'From' : 'To', width: 220, cell: (row) => <Person row={row} /> },
          { header: 'Subject', cell: (row) => <Subject row={row} /> },
          { header: 'Client', width: 170, muted: true, secondary: true, cell: (row) => row.client?.name },
          (hasStatus || folder === 'sent') && {
            header: 'Status',
            width: hasStatus ? 160 : 120,
            cell: (row) => <DeliveryStatus delivery={row} />,
          },
          {
            header: 'When',
            sort: 'date',
            align: 'end',
            muted: true,
            width: folder === 'scheduled' ? 190 : 120,
            cell: when,
          },
        ]}
        phoneRow={(row) => ({
          title: <Person row={row} />,
          subtitle: row.subject || 'No subject',
          value: when(row),
          status: status(row),
        })}
        firstUse={firstUse}
        actions={[isWriter && { label: 'Signature', icon: Signature, run: editSignature }]}
        primaryAction={isWriter && { label: 'New email', icon: PenLine, run: create.open }}
      />
      {isBare && shows === OUTGOING && (
        <Flex justify="center">
          <ActionButton
            variant="ghost"
            size="xs"
            action={{
              label: 'Show campaigns and automations',
              run: () => state.change({ show: 'automated' }),
            }}
          />
        </Flex>
      )}
      {create.isOpen && <Composer start={{}} onClose={create.close} />}
      <Suspense>
        {signature && <SignatureDialog {...signature} onClose={() => setSignature(undefined)} />}
      </Suspense>
    </Stack>
  );
}
