import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { eventRow } from '#server/platform/events.ts';
import { dayToDate } from '#shared/days.ts';

/**
 * Confirmed trips become ongoing on their first day, and completed after their last, however long ago that was.
 * It takes every trip, or just one.
 */
export function advanceTrips(ctx: Context, id?: string): Promise<void> {
  const now = dayToDate(today(ctx.clock));
  const moves = [
    { from: 'confirmed', to: 'ongoing', due: { startDate: { lte: now } }, event: 'trip.started' },
    { from: 'ongoing', to: 'completed', due: { endDate: { lt: now } }, event: 'trip.completed' },
  ] as const;
  return inTransaction(ctx, async (ctx) => {
    for (const { from, to, due, event } of moves) {
      const trips = await ctx.db.trip.updateManyAndReturn({
        where: { id, status: from, trashedAt: null, ...due },
        data: { status: to },
        select: { id: true, number: true, clientId: true, bookingId: true, testUserId: true },
      });
      await ctx.db.event.createMany({
        data: trips.map((trip) => eventRow(ctx, event, trip, { number: trip.number })),
      });
    }
  });
}
