import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { Task } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dateToDay, type Day, dayToDate } from '#shared/days.ts';
import type { CreateTaskInput, Repeat, UpdateTaskInput } from '#shared/features/tasks.ts';
import { can } from '#shared/permissions.ts';
import { checkAssignee, ownerOrAManager, recordAssignment } from './assignment.ts';
import { getTask, lockTask } from './read-tasks.ts';
import { readLinks } from './task-links.ts';
import type { TaskView } from './task-view.ts';

export const REPEAT_NEEDS_A_DAY = 'A task that repeats needs a due date';

function seriesFrom(dueDate?: Day | null, repeat?: Repeat | null): Pick<Task, 'repeatFrom' | 'plannedDate'> {
  if (repeat && !dueDate) throw invalidField('dueDate', REPEAT_NEEDS_A_DAY);
  const first = repeat ? dayToDate(dueDate) : null;
  return { repeatFrom: first, plannedDate: first };
}

/** Made by the system with no assignee, it goes to the owner of what it links to, or else to a manager. */
export function createTask(ctx: Context, input: CreateTaskInput): Promise<TaskView> {
  const { title, description, priority, dueDate, repeat } = input;
  return inTransaction(ctx, async (ctx) => {
    const { links, ownerId } = await readLinks(ctx, input);
    const assigneeId = input.assigneeId ?? ctx.actor.id ?? (await ownerOrAManager(ctx, ownerId));
    if (assigneeId !== ctx.actor.id) await checkAssignee(ctx, assigneeId, links.testUserId);

    const now = ctx.clock.now();
    const task = await ctx.db.task.create({
      data: {
        ...links,
        ...seriesFrom(dueDate, repeat),
        title,
        description,
        priority,
        repeat,
        assigneeId,
        dueDate: dayToDate(dueDate),
        searchText: searchText(title, description),
        createdAt: now,
        movedAt: now,
      },
    });
    await recordEvent(ctx, 'task.created', task, { title });
    await recordAssignment(ctx, task);
    return getTask(ctx, task.id);
  });
}

/** A field that is left out stays as it was. A new due date or rhythm starts the series again from that date. */
export function updateTask(ctx: Context, { id, version, ...input }: UpdateTaskInput): Promise<TaskView> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTask(ctx, id);
    if (task.version !== version) throw new AppError('STALE_VERSION', { record: 'task' });
    const before = { ...task, dueDate: dateToDay(task.dueDate) };
    const { title = task.title, description = task.description, priority = task.priority } = input;
    const { dueDate = before.dueDate, repeat = task.repeat, assigneeId = task.assigneeId } = input;

    const { links } = await readLinks(
      ctx,
      can(ctx.actor, 'crm:view') ? input : { tripId: input.tripId },
      task,
    );
    if (links.testUserId !== task.testUserId)
      throw invalidField(
        links.tripId ? 'tripId' : 'bookingId',
        'A real task cannot be linked to a test record',
      );
    if (task.checklistId) {
      if (repeat) throw invalidField('repeat', 'A checklist task cannot repeat');
      if (links.bookingId !== task.bookingId || links.tripId !== task.tripId)
        throw invalidField('bookingId', 'A checklist task stays with its booking or trip');
    }
    const isReassigned = assigneeId !== task.assigneeId;
    if (isReassigned) await checkAssignee(ctx, assigneeId, task.testUserId);
    const restarts = !task.checklistId && (dueDate !== before.dueDate || repeat !== task.repeat);

    const fields = { ...links, title, description, priority, repeat, assigneeId };
    const changes = changesBetween(before, { ...fields, dueDate });
    const saved = await ctx.db.task.update({
      where: { id },
      data: {
        ...fields,
        ...(restarts && seriesFrom(dueDate, repeat)),
        dueDate: dayToDate(dueDate),
        searchText: searchText(title, description),
        version: { increment: 1 },
      },
    });
    if (Object.keys(changes).length > 0) await recordEvent(ctx, 'task.updated', saved, { title, changes });
    if (isReassigned) await recordAssignment(ctx, saved);
    return getTask(ctx, id);
  });
}
