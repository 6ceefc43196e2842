import { Flex, Span } from '@chakra-ui/react';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, formatDay } from '#shared/days.ts';
import {
  isOpen,
  PRIORITY_LABELS,
  REPEAT_LABELS,
  TASK_STATUS_LABELS,
  type TaskStatus,
} from '#shared/features/tasks.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Task = RouterOutputs['tasks']['get'];

/** The record whose page a task is made from. */
export interface About {
  clientId?: string;
  bookingId?: string;
  tripId?: string;
}

export const STATUS_TONES: Record<TaskStatus, Tone> = {
  pending: 'neutral',
  in_progress: 'info',
  completed: 'success',
  cancelled: 'neutral',
};

export function TaskStatusBadge({ status }: Pick<Task, 'status'>): ReactNode {
  return <StatusBadge tone={STATUS_TONES[status]}>{TASK_STATUS_LABELS[status]}</StatusBadge>;
}

/** Only a priority that asks for attention is shown. */
export function PriorityBadge({ task: { priority, status } }: { task: Task }): ReactNode {
  if (!isOpen(status) || priority === 'low' || priority === 'medium') return null;
  return (
    <StatusBadge tone={priority === 'urgent' ? 'danger' : 'warning'}>{PRIORITY_LABELS[priority]}</StatusBadge>
  );
}

function dueInWords({ daysLeft, overdue }: Task, dueDate: Day): string {
  if (overdue) return `${plural(-(daysLeft ?? 0), 'day')} late`;
  if (daysLeft === 0) return 'Today';
  return daysLeft === 1 ? 'Tomorrow' : formatDay(dueDate);
}

export function DueText({ task }: { task: Task }): ReactNode {
  const { dueDate, overdue, repeat } = task;
  return (
    <Flex as="span" align="center" gap="1" whiteSpace="nowrap" color={overdue ? 'red.fg' : 'fg.muted'}>
      {repeat && <Repeat size={12} role="img" aria-label={REPEAT_LABELS[repeat]} />}
      {dueDate ? <Span title={formatDay(dueDate)}>{dueInWords(task, dueDate)}</Span> : 'No date'}
    </Flex>
  );
}

/** Whom and what it is for, leaving out what the page already says. */
export function subjectOf({ client, booking, trip }: Task, about: About = {}): string {
  if (about.bookingId ?? about.tripId) return '';
  return [!about.clientId && client?.name, booking?.number ?? trip?.name].filter(Boolean).join(' · ');
}
