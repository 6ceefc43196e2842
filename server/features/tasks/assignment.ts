import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import { type EventHandler, recordEvent } from '#server/platform/events.ts';
import type { Task } from '#server/platform/generated/client.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { notify } from '../notifications/notify.ts';
import { ownerOrManagers, usersWho } from '../users/recipients.ts';
import { OPEN_TASKS, visibleTasks } from './read-tasks.ts';

export async function checkAssignee(ctx: Context, id: string, testUserId: string | null): Promise<void> {
  if (testUserId && id !== testUserId)
    throw invalidField('assigneeId', 'Nobody else can see a test task, so keep it for yourself');
  if (!(await usersWho(ctx, 'operations:view')).includes(id))
    throw invalidField('assigneeId', 'Choose an active colleague who may view tasks');
}

/** A record's owner or, when she has left or may not view tasks, a manager. */
export async function ownerOrAManager(ctx: Context, ownerId: string | null): Promise<string> {
  const [id] = (await ownerOrManagers(ctx, ownerId, 'operations:view')).toSorted();
  if (!id) throw invalidField('assigneeId', 'Choose an active colleague who may view tasks');
  return id;
}

/** Taking a task oneself is no news. */
export async function recordAssignment(ctx: Context, task: Task): Promise<void> {
  const { title, assigneeId } = task;
  if (assigneeId !== ctx.actor.id) await recordEvent(ctx, 'task.assigned', task, { title, assigneeId });
}

export const announceAssignment: EventHandler = {
  on: ['task.assigned'],
  async handle(ctx, { recordId, data }) {
    const { assigneeId } = data as { assigneeId: string };
    const task = await ctx.db.task.findFirst({
      where: { ...visibleTasks(ctx), ...OPEN_TASKS, id: recordId, assigneeId },
    });
    if (!task || !(await usersWho(ctx, 'operations:view')).includes(assigneeId)) return;
    const { id, title, dueDate, clientId } = task;
    const isOverdue = dueDate !== null && dateToDay(dueDate) < today(ctx.clock);
    await notify(ctx, [assigneeId], {
      type: 'task',
      priority: isOverdue ? 'high' : 'medium',
      title: 'Task assigned to you',
      message: dueDate ? `${title} (due ${formatDay(dateToDay(dueDate))})` : title,
      needs: 'operations:view',
      actionUrl: linkTo.task(id),
      actionText: 'View task',
      clientId: clientId ?? undefined,
      metadata: { taskId: id, taskTitle: title, isOverdue },
    });
  },
};
