import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { advanceTrips } from './advance-trips.ts';
import { catchUpWithBooking } from './follow-booking.ts';
import { visibleTrips } from './read-trips.ts';

/** Doing it twice changes nothing. */
async function setTrashed(ctx: Context, id: string, trashed: boolean): Promise<void> {
  await lockRows(ctx.db, 'Trip', [id]);
  const trip = found(
    await ctx.db.trip.findFirst({ where: { ...visibleTrips(ctx), trashedAt: undefined, id } }),
    'trip',
  );
  if ((trip.trashedAt !== null) === trashed) return;
  await ctx.db.trip.update({ where: { id }, data: { trashedAt: trashed ? ctx.clock.now() : null } });
  await recordEvent(ctx, trashed ? 'trip.trashed' : 'trip.restored', trip, { number: trip.number });
}

export function trashTrip(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, (ctx) => setTrashed(ctx, id, true));
}

export function restoreTrip(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await setTrashed(ctx, id, false);
    await catchUpWithBooking(ctx, { id });
    await advanceTrips(ctx, id);
  });
}
