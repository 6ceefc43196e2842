import { Text } from '@chakra-ui/react';
import { CalendarSync, Check, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { formatDay, formatInstant } from '#shared/days.ts';
import { isOpen, PRIORITY_LABELS, REPEAT_LABELS, TASKS_PATH, timingInWords } from '#shared/features/tasks.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { TaskActivity } from './task-activity.tsx';
import { EditTaskDialog } from './task-dialogs.tsx';
import { DueText, subjectOf, type Task, TaskStatusBadge } from './task-labels.tsx';
import { moveActions, useTaskActions } from './use-task-actions.ts';

function factsOf(task: Task): Maybe<Fact>[] {
  const { dueDate, repeat, next, checklist, client, booking, trip, finishedAt } = task;
  return [
    {
      label: 'Due',
      value: dueDate && (
        <>
          {formatDay(dueDate)}
          {task.overdue && <DueText task={task} />}
        </>
      ),
    },
    { label: 'Priority', value: PRIORITY_LABELS[task.priority] },
    { label: 'Assignee', value: task.assignee.name },
    repeat && { label: 'Repeats', value: REPEAT_LABELS[repeat] },
    next && {
      label: 'Next one',
      value: (
        <TextLink to={linkTo.task(next.id)}>{next.dueDate ? formatDay(next.dueDate) : 'No date'}</TextLink>
      ),
    },
    checklist && { label: 'Checklist', value: checklist.name },
    checklist && { label: 'Timing', value: timingInWords(checklist.timing, checklist.days) },
    client && { label: 'Client', value: <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink> },
    booking && {
      label: 'Booking',
      value: <TextLink to={linkTo.booking(booking.id)}>{booking.number}</TextLink>,
    },
    trip && { label: 'Trip', value: <TextLink to={linkTo.trip(trip.id)}>{trip.name}</TextLink> },
    { label: 'Created', value: formatInstant(task.createdAt) },
    finishedAt && { label: 'Finished', value: formatInstant(finishedAt) },
  ];
}

function TaskRecord({ task }: { task: Task }): ReactNode {
  const { id, title, description, status, trashed } = task;
  const can = useCan();
  const navigate = useNavigate();
  const [editing, setEditing] = useState(false);
  const { move, reschedule, trash } = useTaskActions();
  const restore = trpc.tasks.restore.useMutation();
  const mayEdit = can('operations:edit') && !trashed;
  const planned = task.checklist?.plannedDate;
  const leftDay = isOpen(status) && planned !== task.dueDate && planned;

  const nextStep: Action = isOpen(status)
    ? { label: 'Complete', icon: Check, run: () => move(task, 'completed') }
    : { label: 'Reopen', icon: Undo2, run: () => move(task, 'pending') };

  async function putInTrash(): Promise<void> {
    await trash(task);
    await navigate(TASKS_PATH);
  }

  return (
    <RecordPage
      back={{ to: TASKS_PATH, label: 'Tasks' }}
      title={title}
      subtitle={subjectOf(task)}
      status={<TaskStatusBadge status={status} />}
      notice={
        trashed ? (
          <Notice tone="warning">This task is in the trash, and is on nobody’s list.</Notice>
        ) : (
          leftDay && (
            <Notice tone="info">
              Its due date was set by hand, so it stays put when the trip moves. The checklist says{' '}
              {formatDay(leftDay)}.
            </Notice>
          )
        )
      }
      primaryAction={
        trashed
          ? can('operations:delete') && {
              label: 'Restore',
              icon: Undo2,
              run: () => restore.mutateAsync({ id }),
            }
          : mayEdit && nextStep
      }
      secondaryAction={mayEdit && { label: 'Edit', icon: Pencil, run: () => setEditing(true) }}
      menuActions={[
        ...(mayEdit ? moveActions(task, move).filter(({ label }) => label !== nextStep.label) : []),
        mayEdit &&
          leftDay && {
            label: 'Follow the trip again',
            icon: CalendarSync,
            run: () => reschedule(task, leftDay),
          },
        can('operations:delete') &&
          !trashed && { label: 'Move to trash', icon: Trash2, danger: true, run: putInTrash },
      ]}
      facts={factsOf(task)}
    >
      <Section title="Description">
        <Text
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
          maxW="prose"
          color={description ? undefined : 'fg.muted'}
        >
          {description ?? 'No description.'}
        </Text>
      </Section>
      <TaskActivity id={id} mayNote={mayEdit} />
      {editing && <EditTaskDialog task={task} onClose={() => setEditing(false)} />}
    </RecordPage>
  );
}

export function TaskPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.tasks.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(task) => <TaskRecord key={id} task={task} />}
    </Loaded>
  );
}
