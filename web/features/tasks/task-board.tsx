import { Flex, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import {
  isOpen,
  TASK_STATUS_LABELS,
  TASK_STATUSES,
  type TaskFilter,
  type TaskStatus,
} from '#shared/features/tasks.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { BoardCard, BoardFrame, BoardLane } from '#web/ui/board/board.tsx';
import { type Carrying, useCarrying } from '#web/ui/board/use-carrying.ts';
import { cardsOf } from '#web/ui/board/use-moving.ts';
import { Initials } from '#web/ui/initials.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { DueText, PriorityBadge, STATUS_TONES, subjectOf, type Task } from './task-labels.tsx';
import { moveActions, type TaskActions, useTaskActions } from './use-task-actions.ts';

const CARDS_A_PAGE = 20;

interface LaneProps {
  status: TaskStatus;
  count: number;
  filter: TaskFilter;
  carrying: Carrying<Task, TaskStatus>;
  actions: TaskActions;
}

function Lane({ status, count, filter, carrying, actions }: LaneProps): ReactNode {
  const mayMove = useCan()('operations:edit');
  const sort = isOpen(status) ? 'due' : 'moved';
  const query = trpc.tasks.list.useInfiniteQuery({ ...filter, status, sort, limit: CARDS_A_PAGE }, PAGED);
  const tasks = cardsOf(query.data?.pages, actions.moving, (task) => task.status === status);

  return (
    <BoardLane
      lane={status}
      label={TASK_STATUS_LABELS[status]}
      tone={STATUS_TONES[status]}
      count={count}
      carrying={carrying}
      query={query}
    >
      {tasks.map((task) => (
        <BoardCard
          key={task.id}
          card={{ id: task.id, name: task.title, lane: status, item: task }}
          to={linkTo.task(task.id)}
          carrying={carrying}
          moves={mayMove && moveActions(task, actions.move)}
        >
          <Text color="fg.muted" truncate>
            {subjectOf(task)}
          </Text>
          <Flex align="center" gap="2" mt="2" fontSize="xs">
            <DueText task={task} />
            <PriorityBadge task={task} />
            <Span
              role="img"
              aria-label={`Assignee: ${task.assignee.name}`}
              title={task.assignee.name}
              position="relative"
              ms="auto"
            >
              <Initials name={task.assignee.name} size="sm" />
            </Span>
          </Flex>
        </BoardCard>
      ))}
    </BoardLane>
  );
}

export function TaskBoard({
  filter,
  counts,
}: {
  filter: TaskFilter;
  counts: RouterOutputs['tasks']['counts'];
}): ReactNode {
  const actions = useTaskActions();
  const carrying = useCarrying(TASK_STATUS_LABELS, actions.move);
  return (
    <BoardFrame
      label="Task board"
      headroom={['26rem', '22rem']}
      mayMove={useCan()('operations:edit')}
      announcement={carrying.announcement}
      summary={plural(counts.pending + counts.in_progress, 'open task')}
    >
      {TASK_STATUSES.map((status) => (
        <Lane
          key={status}
          status={status}
          count={counts[status]}
          filter={filter}
          carrying={carrying}
          actions={actions}
        />
      ))}
    </BoardFrame>
  );
}
