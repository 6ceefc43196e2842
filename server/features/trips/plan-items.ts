import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { TripItem } from '#server/platform/generated/client.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import { type ItemFields, MAX_TRIP_ITEMS } from '#shared/features/trips.ts';
import { dayOfTrip, fitItem, naturalIndex } from './fit-item.ts';
import { lastDayOf } from './item-view.ts';
import { lockOpenTrip } from './read-trips.ts';
import { dateColumns } from './trip-columns.ts';
import { datesOf, type WholeTrip } from './trip-view.ts';

async function lockItem(ctx: Context, id: string): Promise<{ trip: WholeTrip; item: TripItem }> {
  const { tripId } = found(await ctx.db.tripItem.findUnique({ where: { id } }), 'item');
  const trip = await lockOpenTrip(ctx, tripId);
  const item = trip.items.find((each) => each.id === id);
  return { trip, item: found(item, 'item') };
}

/** Numbers the items of its day afresh, with this one at `index`, or else where its time puts it. */
async function putInOrder(ctx: Context, trip: WholeTrip, item: TripItem, index?: number): Promise<void> {
  const others = trip.items.filter(({ id, day }) => day === item.day && id !== item.id);
  const ids = others
    .toSpliced(index ?? naturalIndex(datesOf(trip), item, others), 0, item)
    .map(({ id }) => id);
  await ctx.db.$executeRaw`
    UPDATE "TripItem" SET position = array_position(${ids}::uuid[], id) WHERE id = ANY(${ids}::uuid[])`;
}

/** A check-out or an arrival after the last day makes the trip longer. */
async function noteChange(ctx: Context, trip: WholeTrip, item: TripItem, change: string): Promise<void> {
  const { startDate, endDate } = datesOf(trip);
  const longer = lastDayOf(item) > daysBetween(startDate, endDate) && {
    ...dateColumns(startDate, addDays(startDate, lastDayOf(item)), 'endDay'),
    version: { increment: 1 },
  };
  await ctx.db.trip.update({ where: { id: trip.id }, data: { ...longer, revisedAt: ctx.clock.now() } });
  await recordEvent(ctx, 'trip.planned', trip, { number: trip.number, kind: item.kind, change });
}

export function addItem(ctx: Context, input: ItemFields & { tripId: string }): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await lockOpenTrip(ctx, input.tripId);
    if (trip.items.length >= MAX_TRIP_ITEMS) throw new AppError('TRIP_FULL', { items: MAX_TRIP_ITEMS });
    const item = await ctx.db.tripItem.create({
      data: { ...fitItem(trip, input), tripId: trip.id, position: 0 },
    });
    await putInOrder(ctx, trip, item);
    await noteChange(ctx, trip, item, 'added');
    return { id: item.id };
  });
}

/** The fields replace all that the item had. */
export function updateItem(ctx: Context, input: ItemFields & { id: string; version: number }): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { trip, item: before } = await lockItem(ctx, input.id);
    if (before.version !== input.version) throw new AppError('STALE_VERSION', { record: 'item' });
    const item = await ctx.db.tripItem.update({
      where: { id: before.id },
      data: { ...fitItem(trip, input), version: { increment: 1 } },
    });
    if (item.day !== before.day || item.time !== before.time) await putInOrder(ctx, trip, item);
    await noteChange(ctx, trip, item, 'changed');
  });
}

/** Within its day or to another. It keeps its times and its length. */
export function placeItem(ctx: Context, input: { id: string; day: Day; index: number }): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { trip, item: before } = await lockItem(ctx, input.id);
    const day = dayOfTrip(trip, before.title, input.day);
    const item = await ctx.db.tripItem.update({
      where: { id: before.id },
      data: { day, version: { increment: day === before.day ? 0 : 1 } },
    });
    await putInOrder(ctx, trip, item, input.index);
    await noteChange(ctx, trip, item, 'moved');
  });
}

export function removeItem(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { trip, item } = await lockItem(ctx, id);
    await ctx.db.tripItem.delete({ where: { id } });
    await noteChange(ctx, trip, item, 'removed');
  });
}
