import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Task } from '#server/platform/generated/client.ts';
import { dateToDay, dayToDate } from '#shared/days.ts';
import { isOpen, type MoveTaskInput, TASK_STATUS_LABELS } from '#shared/features/tasks.ts';
import { followTravelDates } from './checklist-dates.ts';
import { getTask, lockTask } from './read-tasks.ts';
import { nextDueDate } from './repeats.ts';
import type { TaskView } from './task-view.ts';

const ACTS = { pending: 'paused', in_progress: 'started', completed: 'completed', cancelled: 'cancelled' };

async function makeNext(ctx: Context, task: Task): Promise<void> {
  const { id, repeat, repeatFrom, plannedDate, dueDate } = task;
  if (!repeat || !repeatFrom || !plannedDate || !dueDate) return;
  const days = { first: dateToDay(repeatFrom), planned: dateToDay(plannedDate), due: dateToDay(dueDate) };
  const next = dayToDate(nextDueDate({ repeat, ...days }, today(ctx.clock)));
  if (!next) return;
  const now = ctx.clock.now();
  const fresh = { id: undefined, status: 'pending', version: 1, createdAt: now, movedAt: now } as const;
  // A task that was reopened may have its successor already.
  await ctx.db.task.createMany({
    data: { ...task, ...fresh, previousId: id, dueDate: next, plannedDate: next },
    skipDuplicates: true,
  });
}

/** Reopening takes back the successor, unless somebody has touched it. */
async function takeBackNext(ctx: Context, { id }: Task): Promise<void> {
  await ctx.db.task.deleteMany({ where: { previousId: id, version: 1, taskNotes: { none: {} } } });
}

/** Any status may follow any other. Asking for the one that it has changes nothing, so a double click is harmless. */
export function moveTask(ctx: Context, { id, status, from }: MoveTaskInput): Promise<TaskView> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTask(ctx, id);
    if (task.status === status) return getTask(ctx, id);
    if (from && task.status !== from)
      throw new AppError('TASK_MOVED', { status: TASK_STATUS_LABELS[task.status].toLowerCase() });

    await ctx.db.task.update({
      where: { id },
      data: { status, movedAt: ctx.clock.now(), version: { increment: 1 } },
    });
    const reopens = isOpen(status) && !isOpen(task.status);
    if (reopens) {
      await takeBackNext(ctx, task);
      await followTravelDates(ctx, { id });
    } else if (isOpen(task.status) && !isOpen(status)) await makeNext(ctx, task);
    await recordEvent(ctx, `task.${reopens ? 'reopened' : ACTS[status]}`, task, { title: task.title });
    return getTask(ctx, id);
  });
}
