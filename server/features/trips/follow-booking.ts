import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { EventHandler } from '#server/platform/events.ts';
import { addDays, dateToDay, daysBetween } from '#shared/days.ts';
import { OPEN_STATUSES } from '#shared/features/trips.ts';
import { day } from '#shared/fields.ts';
import { moveTrip } from './move-trip.ts';
import { visibleTrips } from './read-trips.ts';
import { cancelTrip, confirmTrip } from './set-status.ts';

/** Goes by the booking's present state, so the order in which events arrive does not matter. */
export async function catchUpWithBooking(
  ctx: Context,
  which: { id: string } | { bookingId: string },
): Promise<void> {
  const trips = await ctx.db.trip.findMany({
    where: { ...visibleTrips(ctx), ...which, status: { in: OPEN_STATUSES } },
    select: { id: true, status: true, booking: { select: { status: true } } },
  });
  for (const { id, status, booking } of trips) {
    if (booking?.status === 'cancelled') await cancelTrip(ctx, id);
    else if (booking && booking.status !== 'pending' && status === 'planning') await confirmTrip(ctx, id);
  }
}

/** A test booking's trips are seen only by the person who made them. */
function inModeOf(ctx: Context, { testUserId }: { testUserId: string | null }): Context {
  return testUserId ? { ...ctx, actor: { ...ctx.actor, id: testUserId, testMode: true } } : ctx;
}

export const followBookingStatus: EventHandler = {
  on: ['booking.confirmed', 'booking.cancelled'],
  alsoInTestMode: true,
  handle: (ctx, event) => catchUpWithBooking(inModeOf(ctx, event), { bookingId: event.recordId }),
};

const departureChange = z.object({ previousStartDate: day, startDate: day });

/** Trips move by as many days as the departure, unless they had been given other dates by hand. */
export const followBookingDates: EventHandler = {
  on: ['booking.rescheduled'],
  alsoInTestMode: true,
  async handle(worker, event) {
    const ctx = inModeOf(worker, event);
    const change = departureChange.safeParse(event.data).data;
    if (!change) return;
    const trips = await ctx.db.trip.findMany({
      where: { ...visibleTrips(ctx), bookingId: event.recordId, status: { in: OPEN_STATUSES } },
    });
    const starts = trips.map(({ startDate }) => dateToDay(startDate));
    if (!starts.includes(change.previousStartDate)) return;
    const days = daysBetween(change.previousStartDate, change.startDate);
    for (const { id, startDate } of trips)
      await moveTrip(ctx, { id, startDate: addDays(dateToDay(startDate), days) });
  },
};
