import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import type { MoveTripInput, ResizeTripInput } from '#shared/features/trips.ts';
import { advanceTrips } from './advance-trips.ts';
import { lastDayOf } from './item-view.ts';
import { getTrip, lockOpenTrip } from './read-trips.ts';
import { dateColumns } from './trip-columns.ts';
import { datesOf, type TripView, type WholeTrip } from './trip-view.ts';

async function setDates(
  ctx: Context,
  trip: WholeTrip,
  startDate: Day,
  endDate: Day,
  field: string,
): Promise<void> {
  const isPutOff = trip.status === 'ongoing' && startDate > today(ctx.clock);
  await ctx.db.trip.update({
    where: { id: trip.id },
    data: {
      ...dateColumns(startDate, endDate, field),
      status: isPutOff ? 'confirmed' : undefined,
      revisedAt: ctx.clock.now(),
      version: { increment: 1 },
    },
  });
  const before = datesOf(trip);
  const from = before.startDate;
  const changes = changesBetween(before, { endDate });
  const { number } = trip;
  if (from === startDate)
    await recordEvent(ctx, 'trip.updated', trip, { number, changes, fields: ['endDate'] });
  else
    await recordEvent(ctx, 'trip.moved', trip, {
      number,
      changes,
      from,
      to: startDate,
      days: daysBetween(from, startDate),
    });
}

/** Every item goes along, and keeps its time on the local clock. */
export function moveTrip(ctx: Context, { id, startDate, version }: MoveTripInput): Promise<TripView> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await lockOpenTrip(ctx, id, 'moved');
    if (version && version !== trip.version) throw new AppError('STALE_VERSION', { record: 'trip' });
    const before = datesOf(trip);
    const days = daysBetween(before.startDate, startDate);
    if (days !== 0) {
      await setDates(ctx, trip, startDate, addDays(before.endDate, days), 'startDate');
      // Whoever has an item open is looking at its old date.
      await ctx.db.tripItem.updateMany({ where: { tripId: id }, data: { version: { increment: 1 } } });
      await advanceTrips(ctx, id);
    }
    return getTrip(ctx, id);
  });
}

/** Adds or drops days at either end of a locked trip. Items keep their dates. */
export async function setTripDays(
  ctx: Context,
  trip: WholeTrip,
  startDate: Day,
  endDate: Day,
): Promise<void> {
  const before = datesOf(trip);
  if (startDate === before.startDate && endDate === before.endDate) return;
  dateColumns(startDate, endDate);
  const dropped = daysBetween(before.startDate, startDate);
  const lastDay = daysBetween(before.startDate, endDate);
  const lost = trip.items.find((item) => item.day < dropped || lastDayOf(item) > lastDay);
  if (lost)
    throw new AppError(
      'TRIP_DAYS_IN_USE',
      { title: lost.title },
      lost.day < dropped ? 'startDate' : 'endDate',
    );
  await setDates(ctx, trip, startDate, endDate, 'endDate');
  if (dropped !== 0)
    await ctx.db.tripItem.updateMany({ where: { tripId: trip.id }, data: { day: { decrement: dropped } } });
}

export function resizeTrip(
  ctx: Context,
  { id, version, startDate, endDate }: ResizeTripInput,
): Promise<TripView> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await lockOpenTrip(ctx, id);
    if (version !== trip.version) throw new AppError('STALE_VERSION', { record: 'trip' });
    await setTripDays(ctx, trip, startDate, endDate);
    await advanceTrips(ctx, id);
    return getTrip(ctx, id);
  });
}
