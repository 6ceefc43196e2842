import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { OPEN_STATUSES, type TripStatus } from '#shared/features/trips.ts';
import { advanceTrips } from './advance-trips.ts';
import { lockTrip } from './read-trips.ts';

function setStatus(ctx: Context, id: string, from: TripStatus[], to: TripStatus, act: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await lockTrip(ctx, id);
    if (!from.includes(trip.status)) throw wrongState('trip', trip.status, act);
    if (to !== 'cancelled' && trip.bookingId) {
      const cancelled = await ctx.db.booking.findFirst({
        where: { id: trip.bookingId, status: 'cancelled' },
      });
      if (cancelled) throw new AppError('TRIP_BOOKING_CANCELLED', { number: cancelled.number });
    }
    await ctx.db.trip.update({ where: { id }, data: { status: to, revisedAt: ctx.clock.now() } });
    await recordEvent(ctx, `trip.${act}`, trip, { number: trip.number });
    await advanceTrips(ctx, id);
  });
}

export function confirmTrip(ctx: Context, id: string): Promise<void> {
  return setStatus(ctx, id, ['planning'], 'confirmed', 'confirmed');
}

export function cancelTrip(ctx: Context, id: string): Promise<void> {
  return setStatus(ctx, id, OPEN_STATUSES, 'cancelled', 'cancelled');
}

export function reopenTrip(ctx: Context, id: string): Promise<void> {
  return setStatus(ctx, id, ['completed', 'cancelled'], 'planning', 'reopened');
}
