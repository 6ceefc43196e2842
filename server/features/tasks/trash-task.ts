import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { followTravelDates } from './checklist-dates.ts';
import { getTask, visibleTasks } from './read-tasks.ts';

function setTrashed(ctx: Context, id: string, trashed: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await getTask(ctx, id);
    const [task] = await ctx.db.task.updateManyAndReturn({
      where: { ...visibleTasks(ctx, trashed ? undefined : 'trash'), id },
      data: { trashedAt: trashed ? ctx.clock.now() : null, version: { increment: 1 } },
    });
    if (!task) return;
    if (!trashed) await followTravelDates(ctx, { id });
    await recordEvent(ctx, trashed ? 'task.trashed' : 'task.restored', task, { title: task.title });
  });
}

/** A repeating task in the trash makes no successor, which ends its series. */
export function trashTask(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, true);
}

export function restoreTask(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, false);
}
