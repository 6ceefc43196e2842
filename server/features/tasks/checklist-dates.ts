import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { eventRow } from '#server/platform/events.ts';
import type { Task } from '#server/platform/generated/client.ts';
import { addDays, dateToDay, type Day, dayToDate, manilaDay } from '#shared/days.ts';
import type { Timing } from '#shared/features/tasks.ts';
import { OPEN_TASKS } from './read-tasks.ts';

export const OPEN_CHECKLIST_TASKS = {
  ...OPEN_TASKS,
  checklistId: { not: null },
  trashedAt: null,
} satisfies Prisma.TaskWhereInput;

export interface TravelDates {
  departs: Day | null;
  returns: Day | null;
}

/** The planned trip's days where there is one, since moving a trip leaves its booking as it was. */
export async function travelDates(
  ctx: Context,
  { bookingId, tripId }: Pick<Task, 'bookingId' | 'tripId'>,
): Promise<TravelDates> {
  const { _min, _max } = await ctx.db.trip.aggregate({
    where: tripId ? { id: tripId } : { bookingId, trashedAt: null, status: { not: 'cancelled' } },
    _min: { startDate: true },
    _max: { endDate: true },
  });
  if (_min.startDate) return { departs: dateToDay(_min.startDate), returns: dateToDay(_max.endDate) };
  const booking = bookingId ? await ctx.db.booking.findUnique({ where: { id: bookingId } }) : null;
  const departs = dateToDay(booking?.startDate ?? null);
  return { departs, returns: dateToDay(booking?.endDate ?? null) ?? departs };
}

/** Never before the day it was made: on a late booking, the visa is due at once and not a month ago. */
export function plannedDay(
  timing: Timing,
  days: number,
  { departs, returns }: TravelDates,
  madeOn: Day,
): Day | null {
  const day =
    timing === 'before_departure' ? departs && addDays(departs, -days) : returns && addDays(returns, days);
  return day && day < madeOn ? madeOn : day;
}

/** A day that a person chose, such as an embassy appointment, stays unless the move puts it on the wrong side of the trip. */
function keepsChosenDay(task: Task, { departs, returns }: TravelDates): boolean {
  const due = dateToDay(task.dueDate);
  if (due === dateToDay(task.plannedDate)) return false;
  if (!due || !departs || !returns) return true;
  return task.timing === 'before_departure' ? due <= departs : due >= returns;
}

/** Brings open checklist tasks into line with the present travel dates. Call it in a transaction. */
export async function followTravelDates(ctx: Context, which: Prisma.TaskWhereInput): Promise<void> {
  const where = { AND: [which, OPEN_CHECKLIST_TASKS] };
  const ids = (await ctx.db.task.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return;
  await lockRows(ctx.db, 'Task', ids);

  const known = new Map<string | null, TravelDates>();
  const events: Prisma.EventCreateManyInput[] = [];
  for (const task of await ctx.db.task.findMany({ where })) {
    const { id, title, timing, timingDays } = task;
    const key = task.tripId ?? task.bookingId;
    const dates = known.get(key) ?? (await travelDates(ctx, task));
    known.set(key, dates);
    const planned = timing && plannedDay(timing, timingDays ?? 0, dates, manilaDay(task.createdAt));
    if (planned === dateToDay(task.plannedDate)) continue;

    const from = dateToDay(task.dueDate);
    const to = keepsChosenDay(task, dates) ? from : planned;
    await ctx.db.task.update({
      where: { id },
      data: { plannedDate: dayToDate(planned), dueDate: dayToDate(to), version: { increment: 1 } },
    });
    if (to !== from) events.push(eventRow(ctx, 'task.rescheduled', task, { title, from, to }));
  }
  await ctx.db.event.createMany({ data: events });
}
