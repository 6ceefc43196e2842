import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { dateToDay, type Day, daysBetween, type Instant } from '#shared/days.ts';
import {
  isOpen,
  type Repeat,
  type TaskPriority,
  type TaskStatus,
  type Timing,
} from '#shared/features/tasks.ts';
import { can } from '#shared/permissions.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';

export const TASK_INCLUDE = {
  assignee: PERSON_REF,
  client: CLIENT_REF,
  booking: { select: { id: true, number: true, title: true } },
  trip: { select: { id: true, name: true } },
  checklist: { select: { name: true } },
  next: { where: { trashedAt: null }, select: { id: true, dueDate: true } },
} satisfies Prisma.TaskInclude;

export interface TaskView {
  id: string;
  title: string;
  description: string | null;
  status: TaskStatus;
  completed: boolean;
  priority: TaskPriority;
  dueDate: Day | null;
  /** From today in Manila: negative once the day has passed. */
  daysLeft: number | null;
  overdue: boolean;
  assigneeId: string;
  assignee: PersonRef;
  /** The client and the booking are null for someone who may not view them. */
  clientId: string | null;
  client: ClientRef | null;
  booking: { id: string; number: string; title: string } | null;
  trip: { id: string; name: string } | null;
  repeat: Repeat | null;
  next: { id: string; dueDate: Day | null } | null;
  checklist: { name: string; timing: Timing; days: number; plannedDate: Day | null } | null;
  isTest: boolean;
  trashed: boolean;
  version: number;
  createdAt: Instant;
  finishedAt: Instant | null;
}

export function taskView(
  ctx: Context,
  task: Prisma.TaskGetPayload<{ include: typeof TASK_INCLUDE }>,
): TaskView {
  const { id, title, description, status, priority, assigneeId, trip, repeat, version } = task;
  const { next, checklist, timing, timingDays } = task;
  const { clientId, client, booking } = can(ctx.actor, 'crm:view')
    ? task
    : { clientId: null, client: null, booking: null };
  const dueDate = dateToDay(task.dueDate);
  const daysLeft = dueDate && daysBetween(today(ctx.clock), dueDate);
  return {
    id,
    title,
    description,
    status,
    completed: status === 'completed',
    priority,
    dueDate,
    daysLeft,
    overdue: isOpen(status) && daysLeft !== null && daysLeft < 0,
    assigneeId,
    assignee: personRef(task.assignee),
    clientId,
    client,
    booking,
    trip,
    repeat,
    next: next && { id: next.id, dueDate: dateToDay(next.dueDate) },
    checklist: checklist &&
      timing && { ...checklist, timing, days: timingDays ?? 0, plannedDate: dateToDay(task.plannedDate) },
    isTest: task.testUserId !== null,
    trashed: task.trashedAt !== null,
    version,
    createdAt: task.createdAt.toISOString(),
    finishedAt: isOpen(status) ? null : task.movedAt.toISOString(),
  };
}
