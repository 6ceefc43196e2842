import { Box, Button, Flex, Span, Stack } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { ChartColumn, CircleCheckBig, ListTodo, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { reportLink } from '#shared/features/reports.ts';
import { PRIORITY_LABELS, TASK_VIEW_LABELS, type TaskListView } from '#shared/features/tasks.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { FilterChip } from '#web/ui/list/filter-chip.tsx';
import { handleRowKeys } from '#web/ui/list/row-keys.ts';
import { SearchBox } from '#web/ui/list/search-box.tsx';
import { useListState } from '#web/ui/list/use-list-state.ts';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { QuickAdd } from './quick-add.tsx';
import { TaskBoard } from './task-board.tsx';
import { NewTaskDialog } from './task-dialogs.tsx';
import { TaskList } from './task-list.tsx';

type Counts = RouterOutputs['tasks']['counts'];

const VIEWS = { ...TASK_VIEW_LABELS, board: 'Board' };
type View = keyof typeof VIEWS;

const NOTHING: Record<TaskListView, [title: string, message: string]> = {
  today: ['Nothing is due today', 'What is coming is under Upcoming.'],
  overdue: ['Nothing is overdue', 'A task comes here when its day has passed.'],
  upcoming: ['Nothing is coming up', 'Tasks due after today, and those with no date, are listed here.'],
  finished: ['Nothing is finished yet', 'Completed and cancelled tasks are kept here, and can be reopened.'],
};

function Choice({
  chosen,
  onClick,
  children,
}: {
  chosen: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button
      size="sm"
      px={{ base: '2', md: '2.5' }}
      variant={chosen ? 'subtle' : 'ghost'}
      colorPalette={chosen ? 'brand' : 'gray'}
      aria-pressed={chosen}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

function Count({ view, counts }: { view: View; counts: Counts | undefined }): ReactNode {
  if (view === 'board' || view === 'finished' || !counts?.[view]) return null;
  const look =
    view === 'overdue' ? { bg: 'red.subtle', color: 'red.fg' } : { bg: 'bg.muted', color: 'fg.muted' };
  return (
    <Span px="1.5" borderRadius="full" fontSize="xs" {...look}>
      {counts[view].toLocaleString('en-PH')}
    </Span>
  );
}

const hasTasks = (counts: Counts): boolean => Object.values(counts).some(Boolean);

interface EmptyProps {
  view: View;
  counts: Counts;
  narrowed: boolean;
  change: (changes: Record<string, string>) => void;
}

function NoTasks({ view, counts, narrowed, change }: EmptyProps): ReactNode {
  if (narrowed) {
    return (
      <EmptyState
        icon={SearchX}
        title="No tasks match"
        message="Try fewer words, another list, or take a filter off."
      >
        <ActionButton
          action={{ label: 'Clear search and filters', run: () => change({ search: '', priority: '' }) }}
        />
      </EmptyState>
    );
  }
  if (view === 'board' || !hasTasks(counts)) {
    const message =
      'Write down what must not be forgotten. Confirming a booking adds its checklist here too.';
    return <EmptyState icon={ListTodo} title="No tasks yet" message={message} />;
  }
  const [title, message] = NOTHING[view];
  return (
    <EmptyState icon={CircleCheckBig} title={title} message={message}>
      {view === 'today' && counts.overdue > 0 && (
        <ActionButton
          action={{
            label: `See ${plural(counts.overdue, 'overdue task')}`,
            run: () => change({ view: 'overdue' }),
          }}
        />
      )}
    </EmptyState>
  );
}

export function TasksTab(): ReactNode {
  const mayCreate = useCan()('operations:create');
  const me = useViewer().id;
  const create = useCreateAction();
  const [params] = useSearchParams();
  const state = useListState({
    sorts: { due: 'asc' },
    filters: { priority: { label: 'Priority', options: PRIORITY_LABELS } },
  });
  const views = Object.keys(VIEWS) as View[];
  const view = views.find((each) => each === params.get('view')) ?? 'today';
  const isMine = params.get('whose') !== 'everyone';
  const { search, priority } = state.input;
  const filter = { search, priority, assigneeId: isMine ? me : undefined };
  const query = trpc.tasks.counts.useQuery(filter, { placeholderData: keepPreviousData });

  return (
    <Stack gap="3" onKeyDown={handleRowKeys}>
      <Flex gap="2" wrap="wrap" align="center">
        <SearchBox
          label="Search tasks"
          value={state.search}
          onChange={(text) => state.change({ search: text })}
        />
        <Flex role="group" aria-label="Whose tasks" gap="0.5">
          <Choice chosen={isMine} onClick={() => state.change({ whose: '' })}>
            Mine
          </Choice>
          <Choice chosen={!isMine} onClick={() => state.change({ whose: 'everyone' })}>
            Everyone’s
          </Choice>
        </Flex>
        {state.filters.map(({ name, ...chip }) => (
          <FilterChip key={name} {...chip} onChange={(value) => state.change({ [name]: value })} />
        ))}
        <Flex gap="2" ms="auto" mdDown={{ order: -1, w: 'full', '& > *': { flex: 'auto' } }}>
          <ExportMenu list="tasks" filter={{ ...filter, view: view === 'board' ? undefined : view }} />
          <ActionButton action={{ label: 'Report', icon: ChartColumn, to: reportLink('tasks') }} />
          {mayCreate && (
            <ActionButton action={{ label: 'New task', icon: Plus, run: create.open }} variant="solid" />
          )}
        </Flex>
      </Flex>
      <Flex columnGap="4" rowGap="3" wrap="wrap" align="center">
        <Flex role="group" aria-label="Task lists" gap="0.5" wrap="wrap">
          {views.map((each) => (
            <Choice key={each} chosen={each === view} onClick={() => state.change({ view: each })}>
              {VIEWS[each]} <Count view={each} counts={query.data} />
            </Choice>
          ))}
        </Flex>
        {mayCreate && <QuickAdd dueToday={view === 'today' || view === 'overdue'} />}
      </Flex>
      <Loaded query={query}>
        {(counts) => {
          const narrowed = Boolean(search ?? priority);
          const empty = <NoTasks view={view} counts={counts} narrowed={narrowed} change={state.change} />;
          if (view === 'board')
            return <div>{hasTasks(counts) ? <TaskBoard filter={filter} counts={counts} /> : empty}</div>;
          return (
            <Box borderTopWidth="1px">
              <TaskList key={view} label={VIEWS[view]} view={view} filter={filter} empty={empty} />
            </Box>
          );
        }}
      </Loaded>
      {mayCreate && create.isOpen && <NewTaskDialog onClose={create.close} />}
    </Stack>
  );
}
