import { CloseButton, Dialog, Portal, Stack } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import type { Turn } from '#shared/features/assistant.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useOpenedRow } from '#web/ui/list/use-opened-row.ts';
import { Facts } from '#web/ui/record/facts.tsx';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { Reply, toolsInWords } from './messages.tsx';

type Logged = RouterOutputs['assistant']['log']['items'][number];

const OUTCOMES: Record<Turn['type'], [Tone, string]> = {
  chat: ['success', 'Answered'],
  action: ['brand', 'Task or draft'],
  error: ['danger', 'Failed'],
  stopped: ['neutral', 'Stopped'],
};

function outcomeOf({ type }: Logged): ReactNode {
  const [tone, label] = OUTCOMES[type];
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

function LoggedDialog({ turn, onClose }: { turn: Logged; onClose: () => void }): ReactNode {
  const changes = turn.cards.map(({ title, state }) => `${title} (${state})`).join('\n');
  return (
    <Dialog.Root open size="lg" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content>
            <Dialog.Header>
              <Dialog.Title>Asked by {turn.user.name}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body pb="6">
              <Stack gap="5">
                <Facts
                  facts={[
                    { label: 'When', value: formatInstant(turn.createdAt) },
                    { label: 'Question', value: turn.message },
                    { label: 'Tools', value: toolsInWords(turn.tools) },
                    changes && { label: 'Changes', value: changes },
                    turn.problem && { label: 'Problem', value: turn.problem },
                  ]}
                />
                <Reply>{turn.reply}</Reply>
              </Stack>
            </Dialog.Body>
            <Dialog.CloseTrigger asChild>
              <CloseButton />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

export function AssistantLog(): ReactNode {
  const state = useListState({ sorts: { created: 'desc' } });
  const query = trpc.assistant.log.useInfiniteQuery(state.input, PAGED);
  const { opened, href } = useOpenedRow('turn', query.data?.pages);

  return (
    <>
      <List
        noun={['question', 'questions']}
        state={state}
        query={query}
        href={href}
        columns={[
          { header: 'Question', cell: ({ message }) => message },
          { header: 'Outcome', width: 140, cell: outcomeOf },
          { header: 'Tools', muted: true, secondary: true, cell: ({ tools }) => toolsInWords(tools) },
          { header: 'By', width: 160, cell: ({ user }) => user.name },
          {
            header: 'Asked',
            sort: 'created',
            width: 180,
            muted: true,
            cell: ({ createdAt }) => formatInstant(createdAt),
          },
        ]}
        phoneRow={(turn) => ({
          title: turn.message,
          subtitle: `${turn.user.name} · ${formatInstant(turn.createdAt)}`,
          status: outcomeOf(turn),
        })}
        firstUse={{ icon: Sparkles, message: 'Each question and its answer is kept here for 90 days.' }}
      />
      {opened && <LoggedDialog turn={opened} onClose={() => state.change({ turn: '' })} />}
    </>
  );
}
