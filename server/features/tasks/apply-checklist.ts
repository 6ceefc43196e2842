import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { eventRow, recordEvent } from '#server/platform/events.ts';
import type { Booking, Trip } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate } from '#shared/days.ts';
import type { ChecklistUseInput, Scope, TaskFilter } from '#shared/features/tasks.ts';
import { ownerOrAManager } from './assignment.ts';
import { plannedDay, travelDates } from './checklist-dates.ts';
import { type ChecklistView, getChecklist, listChecklists } from './checklists.ts';
import { tasksOf, visibleTasks } from './read-tasks.ts';
import { linkedBooking, linkedTrip, type Links } from './task-links.ts';

/** What a checklist hangs on: a booking, or a trip that has none. */
interface Holder {
  type: 'booking' | 'trip';
  record: Booking | Trip;
  links: Links;
}

function bookingHolder(record: Booking): Holder {
  const { id, clientId, testUserId } = record;
  return { type: 'booking', record, links: { bookingId: id, tripId: null, clientId, testUserId } };
}

async function findHolder(ctx: Context, { bookingId = '', tripId }: ChecklistUseInput): Promise<Holder> {
  if (!tripId) return bookingHolder(await linkedBooking(ctx, bookingId));
  const record = await linkedTrip(ctx, tripId);
  if (record.bookingId)
    return bookingHolder(await ctx.db.booking.findUniqueOrThrow({ where: { id: record.bookingId } }));
  const { clientId, testUserId } = record;
  return { type: 'trip', record, links: { bookingId: null, tripId, clientId, testUserId } };
}

/** The holder's tasks, which nobody else can add a checklist to until this transaction ends. */
async function lockTasksOf(ctx: Context, { type, record: { id } }: Holder): Promise<Prisma.TaskWhereInput> {
  await takeLock(ctx.db, `checklist:${id}`);
  return tasksOf(ctx, type === 'booking' ? { bookingId: id } : { tripId: id });
}

async function makeTasks(
  ctx: Context,
  { type, record, links }: Holder,
  checklist: ChecklistView,
): Promise<number> {
  const dates = await travelDates(ctx, links);
  const assigneeId = links.testUserId ?? (await ownerOrAManager(ctx, record.ownerId));
  const [now, day] = [ctx.clock.now(), today(ctx.clock)];
  const { count } = await ctx.db.task.createMany({
    data: checklist.items.map(({ days, ...item }) => {
      const planned = dayToDate(plannedDay(item.timing, days, dates, day));
      return {
        ...item,
        ...links,
        assigneeId,
        checklistId: checklist.id,
        timingDays: days,
        dueDate: planned,
        plannedDate: planned,
        searchText: searchText(item.title, item.description),
        createdAt: now,
        movedAt: now,
      };
    }),
  });
  const data = { name: checklist.name, number: record.number, count };
  await recordEvent(ctx, `${type}.checklist_applied`, { ...links, id: record.id }, data);
  return count;
}

/** Its tasks go to the owner of the booking or trip. */
export function applyChecklist(ctx: Context, input: ChecklistUseInput): Promise<{ count: number }> {
  return inTransaction(ctx, async (ctx) => {
    const checklist = await getChecklist(ctx, input.checklistId);
    const holder = await findHolder(ctx, input);
    if (holder.record.status === 'cancelled') throw wrongState(holder.type, 'cancelled', 'given a checklist');
    const where = { ...(await lockTasksOf(ctx, holder)), checklistId: checklist.id, trashedAt: null };
    if ((await ctx.db.task.count({ where })) > 0)
      throw new AppError('CHECKLIST_APPLIED', { name: checklist.name, record: holder.type });
    return { count: await makeTasks(ctx, holder, checklist) };
  });
}

/** Its tasks go to the trash, finished or not. */
export function removeChecklist(ctx: Context, input: ChecklistUseInput): Promise<{ count: number }> {
  return inTransaction(ctx, async (ctx) => {
    const where = await lockTasksOf(ctx, await findHolder(ctx, input));
    const tasks = await ctx.db.task.updateManyAndReturn({
      where: { ...where, checklistId: input.checklistId, trashedAt: null },
      data: { trashedAt: ctx.clock.now(), version: { increment: 1 } },
    });
    await ctx.db.event.createMany({
      data: tasks.map((task) => eventRow(ctx, 'task.trashed', task, { title: task.title })),
    });
    return { count: tasks.length };
  });
}

/** The checklists that a booking or trip has. */
export async function appliedChecklists(
  ctx: Context,
  filter: TaskFilter,
): Promise<{ id: string; name: string }[]> {
  const tasks = { AND: [visibleTasks(ctx), await tasksOf(ctx, filter)] };
  const groups = await ctx.db.task.groupBy({ by: ['checklistId'], where: tasks });
  return ctx.db.checklist.findMany({
    where: { id: { in: groups.flatMap(({ checklistId }) => checklistId ?? []) } },
    select: { id: true, name: true },
    orderBy: { id: 'asc' },
  });
}

/** What confirming a booking brings. A checklist that it has had before, even one that was removed, does not return. */
export async function applyUsualChecklists(ctx: Context, bookingId: string): Promise<void> {
  const booking = await ctx.db.booking.findUnique({ where: { id: bookingId, status: 'confirmed' } });
  if (!booking) return;
  const holder = bookingHolder(booking);
  const { departs } = await travelDates(ctx, holder.links);
  if (departs && departs < today(ctx.clock)) return;

  const had = await ctx.db.task.groupBy({ by: ['checklistId'], where: await lockTasksOf(ctx, holder) });
  const scopes: Scope[] = ['every', booking.domestic ? 'domestic' : 'international'];
  for (const checklist of await listChecklists(ctx)) {
    if (scopes.includes(checklist.scope) && !had.some(({ checklistId }) => checklistId === checklist.id))
      await makeTasks(ctx, holder, checklist);
  }
}
