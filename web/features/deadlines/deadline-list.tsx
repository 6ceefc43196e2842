import { Box, Flex } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { type DeadlineKind, kindsSeenBy } from '#shared/features/deadlines.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { aboutText, type Deadline, DueBadge, dueText, KINDS } from './labels.tsx';

const URGENCY_LABELS = {
  critical: 'Cannot wait',
  overdue: 'Overdue',
  soon: 'Within 3 days',
  upcoming: 'Later',
};

function toDo({ kind, action }: Deadline): ReactNode {
  const Icon = KINDS[kind].icon;
  return (
    <Flex as="span" align="center" gap="2" _icon={{ color: 'fg.muted', flexShrink: 0 }}>
      <Icon size={15} />
      <Box as="span" truncate>
        {action}
      </Box>
    </Flex>
  );
}

const amount = ({ money }: Deadline): ReactNode => money && <MoneyText {...money} />;

export function DeadlineList(): ReactNode {
  const viewer = useViewer();
  const seesMoney = useCan()('finance:view');
  const kinds = Object.fromEntries(kindsSeenBy(viewer).map((kind) => [kind, KINDS[kind].label]));
  const state = useListState({
    sorts: { urgency: 'asc' },
    filters: {
      owner: { label: 'Whose', options: { me: 'Mine' } },
      kind: { label: 'Kind', options: kinds as Record<DeadlineKind, string> },
      urgency: { label: 'Urgency', options: URGENCY_LABELS },
    },
  });
  const { search, owner, kind, urgency } = state.input;
  const query = trpc.deadlines.list.useInfiniteQuery(
    { search, kind, urgency, ownerId: owner && viewer.id },
    PAGED,
  );

  return (
    <List
      noun={['deadline', 'deadlines']}
      state={state}
      query={query}
      href={({ to }) => to}
      columns={[
        { header: 'To do', width: 212, cell: toDo },
        { header: 'For', width: 236, cell: ({ subject }) => subject },
        { header: 'Client', width: 160, cell: ({ client }) => client },
        { header: 'When', width: 164, cell: (deadline) => <DueBadge deadline={deadline} /> },
        { header: 'Due', width: 156, muted: true, secondary: true, cell: dueText },
        !owner && { header: 'Owner', width: 146, muted: true, secondary: true, cell: (row) => row.owner },
        { header: 'Booking', width: 116, muted: true, secondary: true, cell: ({ booking }) => booking },
        seesMoney && { header: 'Amount', align: 'end', width: 130, cell: amount },
      ]}
      phoneRow={(deadline) => ({
        title: deadline.action,
        subtitle: aboutText(deadline),
        value: amount(deadline),
        status: <DueBadge deadline={deadline} />,
      })}
      firstUse={{
        icon: CircleCheck,
        title: 'No deadlines',
        message:
          'Nothing is about to go wrong. Ticketing limits, passports, visas and more appear here as they draw near.',
      }}
    />
  );
}
