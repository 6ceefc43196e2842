import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { ExternalLink, MailOpen, Pencil, Reply, ReplyAll, RotateCw, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import type { BeginEmailInput } from '#shared/features/mailbox.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { AttachmentChip } from '#web/features/composer/attachments-field.tsx';
import { DeliveryStatus } from '#web/features/mail/delivery-status.tsx';
import { type Action, ActionButton, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { type Message, MessageBody } from './message-body.tsx';

interface Props {
  message: Message;
  compose: (start: BeginEmailInput) => void;
}

function documentAction(document: Message['document']): Action | null {
  const kind = (['quote', 'contract', 'invoice', 'trip'] as const).find((each) =>
    document?.kind.startsWith(each),
  );
  return kind && document
    ? { label: `Open the ${kind}`, icon: ExternalLink, to: linkTo[kind](document.id) }
    : null;
}

function useMessageActions({ message, compose }: Props): Action[] {
  const { id, status, problem } = message;
  const can = useCan();
  const navigate = useNavigate();
  const retry = trpc.emails.retry.useMutation();
  const takeBack = trpc.emails.takeBack.useMutation();
  const discard = trpc.emails.discardDraft.useMutation();
  const markRead = trpc.emails.markRead.useMutation();
  const mayAnswer = can('emails:create') && (status === 'received' || status === 'sent');
  const mayEdit = can('emails:edit');

  const askToResend = (): Promise<boolean> =>
    confirm({
      title: 'Send it again?',
      message: 'It may have arrived already. If it did, they will get it twice.',
      confirmLabel: 'Send again',
      run: () => retry.mutateAsync({ id, evenIfItArrived: true }),
    });

  async function stop(): Promise<void> {
    if ((await takeBack.mutateAsync({ id })).isDraft) compose({ draftId: id });
    else toast.success('It will not be sent');
  }

  async function askToDiscard(): Promise<void> {
    const question = {
      title: 'Discard this draft?',
      message: 'Its words and files are deleted.',
      confirmLabel: 'Discard',
      danger: true,
    };
    if (!(await confirm(question))) return;
    await navigate('/emails?tab=drafts');
    await discard.mutateAsync({ id });
  }

  async function markUnread(): Promise<void> {
    await navigate('/emails');
    await markRead.mutateAsync({ id, read: false });
  }

  return present<Action>([
    mayAnswer && { label: 'Reply', icon: Reply, run: () => compose({ replyToId: id }) },
    mayAnswer &&
      message.to.length + message.cc.length > 1 && {
        label: 'Reply all',
        icon: ReplyAll,
        run: () => compose({ replyToId: id, replyAll: true }),
      },
    status === 'received' && { label: 'Mark unread', icon: MailOpen, run: markUnread },
    status === 'draft' && { label: 'Keep writing', icon: Pencil, run: () => compose({ draftId: id }) },
    status === 'draft' && { label: 'Discard', icon: Trash2, run: askToDiscard },
    mayEdit &&
      (status === 'failed' || (status === 'pending' && problem)) && {
        label: 'Try again',
        icon: RotateCw,
        run: () => retry.mutateAsync({ id }),
      },
    mayEdit && status === 'outcome_unknown' && { label: 'Send again', icon: RotateCw, run: askToResend },
    mayEdit && message.mayTakeBack && { label: 'Take back', icon: Undo2, run: stop },
    documentAction(message.document),
  ]);
}

function Problem({ message: { status, problem, rejected, nextAttemptAt } }: { message: Message }): ReactNode {
  if (!problem && rejected.length === 0) return null;
  return (
    <Notice tone={status === 'failed' ? 'danger' : 'warning'}>
      <Text whiteSpace="pre-line">{problem ?? `${rejected.join(', ')} did not get it.`}</Text>
      {status === 'outcome_unknown' && 'It may have arrived, so Lakbay will not send it again by itself.'}
      {nextAttemptAt && `Lakbay tries again on ${formatInstant(nextAttemptAt)}.`}
    </Notice>
  );
}

const PDF_NAMES: Record<string, string> = {
  reminder: 'invoice',
  credit_note: 'credit note',
  miles: 'miles statement',
};

export function MessageCard(props: Props): ReactNode {
  const { message } = props;
  const { status, from, fromName, attachments, ownPdf } = message;
  const actions = useMessageActions(props);
  const recipients = Object.entries({ To: message.to, Cc: message.cc, Bcc: message.bcc })
    .filter(([, addresses]) => addresses.length > 0)
    .map(([label, addresses]) => `${label} ${addresses.join(', ')}`);

  return (
    <Stack as="article" gap="3" p={{ base: '3', md: '4' }} borderWidth="1px" borderRadius="l3">
      <Flex justify="space-between" columnGap="4" rowGap="1" wrap="wrap">
        <Box flex="1 1 16rem" minW="0" overflowWrap="anywhere" color="fg.muted">
          <Text>
            <Text as="span" color="fg" fontWeight="semibold" me="2">
              {fromName ?? from ?? 'Not sent yet'}
            </Text>
            {fromName && from}
          </Text>
          <Text>{recipients.join(' · ')}</Text>
        </Box>
        <Flex gap="2" align="center" alignSelf="start" color="fg.muted">
          {status !== 'received' && <DeliveryStatus delivery={message} />}
          <time dateTime={message.at}>{formatInstant(message.at)}</time>
        </Flex>
      </Flex>
      <Problem message={message} />
      <MessageBody message={message} />
      {(ownPdf || attachments.length > 0) && (
        <Flex gap="2" wrap="wrap" align="center">
          {attachments.map((each) => (
            <AttachmentChip key={each.id} attached={each} />
          ))}
          {ownPdf && <Text color="fg.muted">With the {PDF_NAMES[ownPdf] ?? ownPdf} as a PDF</Text>}
        </Flex>
      )}
      <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }}>
        {actions.map((action) => (
          <ActionButton key={action.label} action={action} size="xs" />
        ))}
      </Flex>
    </Stack>
  );
}
