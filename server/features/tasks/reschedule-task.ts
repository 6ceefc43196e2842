import { type Context, inTransaction } from '#server/platform/context.ts';
import { invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dateToDay, dayToDate } from '#shared/days.ts';
import { isOpen, type RescheduleTaskInput } from '#shared/features/tasks.ts';
import { getTask, lockTask } from './read-tasks.ts';
import type { TaskView } from './task-view.ts';
import { REPEAT_NEEDS_A_DAY } from './write-task.ts';

/** Moves this one alone: a series keeps its rhythm. Moving it back to its planned day undoes it entirely. */
export function rescheduleTask(ctx: Context, { id, dueDate }: RescheduleTaskInput): Promise<TaskView> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTask(ctx, id);
    if (!isOpen(task.status)) throw wrongState('task', task.status, 'rescheduled');
    if (task.repeat && !dueDate) throw invalidField('dueDate', REPEAT_NEEDS_A_DAY);
    const from = dateToDay(task.dueDate);
    if (from !== dueDate) {
      await ctx.db.task.update({
        where: { id },
        data: { dueDate: dayToDate(dueDate), version: { increment: 1 } },
      });
      await recordEvent(ctx, 'task.rescheduled', task, { title: task.title, from, to: dueDate });
    }
    return getTask(ctx, id);
  });
}
