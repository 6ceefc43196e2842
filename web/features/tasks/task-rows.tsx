import { Box, Center, chakra, Flex, Span } from '@chakra-ui/react';
import { Check, Pencil, Trash2, X } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { addDays } from '#shared/days.ts';
import { isOpen } from '#shared/features/tasks.ts';
import { linkTo } from '#shared/links.ts';
import { useCan } from '#web/app/viewer.ts';
import { useToday } from '#web/features/payments/use-today.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { attempt } from '#web/ui/action.tsx';
import { Initials } from '#web/ui/initials.tsx';
import { lazily } from '#web/ui/lazy.ts';
import { type About, DueText, PriorityBadge, subjectOf, type Task, TaskStatusBadge } from './task-labels.tsx';
import { moveActions, type TaskActions, useTaskActions } from './use-task-actions.ts';

const EditTaskDialog = lazily(async () => (await import('./task-dialogs.tsx')).EditTaskDialog);

// The same rows fill a page, half of the dashboard and a phone.
const ROOMY = '@container (min-width: 40rem)';

const PUT_OFF = { 'Due today': 0, 'Due tomorrow': 1, 'Due in a week': 7 };

function Tick({ task, move }: { task: Task; move: TaskActions['move'] | false }): ReactNode {
  const { title, status, completed } = task;
  return (
    <Center position="relative" boxSize={{ base: '8', md: '6' }} flexShrink="0">
      {move && (
        <chakra.input
          type="checkbox"
          className="peer"
          aria-label={`Done: ${title}`}
          checked={completed}
          // The second click of a double click would reopen it, or tick off the row that slid under the pointer.
          onClick={({ detail }) =>
            detail < 2 && void attempt(() => move(task, completed ? 'pending' : 'completed'))
          }
          readOnly
          position="absolute"
          boxSize="full"
          opacity="0"
          cursor="button"
        />
      )}
      <Center
        boxSize="1.125rem"
        borderRadius="full"
        borderWidth="1.5px"
        borderColor={completed ? 'brand.solid' : 'fg.muted'}
        bg={completed ? 'brand.solid' : undefined}
        color={completed ? 'brand.contrast' : 'fg.muted'}
        _peerHover={{ borderColor: 'brand.solid' }}
        _peerFocusVisible={{ outline: '2px solid {colors.brand.solid}', outlineOffset: '2px' }}
      >
        {completed && <Check size={12} strokeWidth={3} />}
        {status === 'cancelled' && <X size={12} />}
      </Center>
    </Center>
  );
}

interface RowProps {
  task: Task;
  about: About | undefined;
  actions: TaskActions;
  onEdit: () => void;
}

function TaskRow({ task, about, actions, onEdit }: RowProps): ReactNode {
  const can = useCan();
  const today = useToday();
  const { id, title, status, assignee } = task;
  const mayEdit = can('operations:edit');
  const newDates = Object.entries(PUT_OFF)
    .filter(([, days]) => isOpen(status) && days !== task.daysLeft)
    .map(([label, days]) => ({ label, run: () => actions.reschedule(task, addDays(today, days)) }));

  return (
    <Flex
      as="li"
      align="center"
      gap="2"
      minH="10"
      px={{ md: '1.5' }}
      borderBottomWidth="1px"
      borderColor="border.muted"
      _hover={{ bg: 'bg.subtle' }}
    >
      <Tick task={task} move={mayEdit && actions.move} />
      <Flex asChild flex="1" minW="0" py="2" align="center" columnGap="3" rowGap="0.5" wrap="wrap">
        <Link to={linkTo.task(id)} data-row-link>
          <Flex flex="1 1 100%" minW="0" columnGap="2" wrap="wrap" css={{ [ROOMY]: { flexBasis: '0' } }}>
            <Span
              overflowWrap="anywhere"
              {...(isOpen(status)
                ? { fontWeight: 'medium' }
                : { color: 'fg.muted', textDecoration: 'line-through' })}
            >
              {title}
            </Span>
            <Span color="fg.muted" truncate>
              {subjectOf(task, about)}
            </Span>
          </Flex>
          <Flex align="center" gap="2" direction="row-reverse" css={{ [ROOMY]: { flexDirection: 'row' } }}>
            {(status === 'in_progress' || status === 'cancelled') && <TaskStatusBadge status={status} />}
            <PriorityBadge task={task} />
            <Flex justify="end" css={{ [ROOMY]: { minW: '6.5rem' } }}>
              <DueText task={task} />
            </Flex>
          </Flex>
        </Link>
      </Flex>
      <Span role="img" aria-label={`Assignee: ${assignee.name}`} title={assignee.name}>
        <Initials name={assignee.name} size="sm" />
      </Span>
      <ActionMenu
        label={`Actions for ${title}`}
        variant="ghost"
        size="xs"
        actions={[
          ...(mayEdit
            ? [{ label: 'Edit', icon: Pencil, run: onEdit }, ...newDates, ...moveActions(task, actions.move)]
            : []),
          can('operations:delete') && {
            label: 'Move to trash',
            icon: Trash2,
            danger: true,
            run: () => actions.trash(task),
          },
        ]}
      />
    </Flex>
  );
}

/** Tasks that can be ticked off where they stand. */
export function TaskRows({
  label,
  tasks,
  about,
}: {
  label: string;
  tasks: Task[];
  about?: About;
}): ReactNode {
  const actions = useTaskActions();
  const [editing, setEditing] = useState<Task>();
  return (
    <>
      <Box as="ul" aria-label={label} containerType="inline-size">
        {tasks.map((task) => (
          <TaskRow
            key={task.id}
            task={actions.moving.find(({ id }) => id === task.id) ?? task}
            about={about}
            actions={actions}
            onEdit={() => setEditing(task)}
          />
        ))}
      </Box>
      <Suspense>
        {editing && <EditTaskDialog task={editing} onClose={() => setEditing(undefined)} />}
      </Suspense>
    </>
  );
}
