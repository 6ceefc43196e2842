import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import { changesBetween } from '#server/platform/events.ts';
import type { Booking, BookingTraveller } from '#server/platform/generated/client.ts';
import {
  type AddTravellersInput,
  MAX_TRAVELLERS,
  type TrackTravellerInput,
} from '#shared/features/bookings.ts';
import { visibleTravellers } from '../travellers/read-travellers.ts';
import { lockBooking, recordBookingEvent } from './lock-booking.ts';
import { visibleBookings } from './read-bookings.ts';

/** Someone who is on the booking already is left as they are. */
export function addTravellers(ctx: Context, { bookingId, travellerIds }: AddTravellersInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const booking = await lockBooking(ctx, bookingId);
    if (booking.status === 'cancelled') throw wrongState('booking', booking.status, 'given travellers');
    const ids = [...new Set(travellerIds)];
    await lockRows(ctx.db, 'Traveller', ids);
    const known = await ctx.db.traveller.count({
      where: { ...visibleTravellers(ctx), id: { in: ids }, clientId: booking.clientId },
    });
    if (known < ids.length) throw invalidField('travellerIds', 'Choose from this client’s travellers.');

    const { count } = await ctx.db.bookingTraveller.createMany({
      data: ids.map((travellerId) => ({ bookingId, travellerId })),
      skipDuplicates: true,
    });
    if ((await ctx.db.bookingTraveller.count({ where: { bookingId } })) > MAX_TRAVELLERS)
      throw invalidField('travellerIds', `A booking takes at most ${MAX_TRAVELLERS} travellers.`);
    if (count > 0) await recordBookingEvent(ctx, 'traveller_added', booking, { count });
  });
}

async function lockPlace(ctx: Context, id: string): Promise<[Booking, BookingTraveller]> {
  const read = async (): Promise<BookingTraveller> =>
    found(
      await ctx.db.bookingTraveller.findFirst({ where: { id, booking: visibleBookings(ctx) } }),
      'traveller',
    );
  const booking = await lockBooking(ctx, (await read()).bookingId);
  return [booking, await read()];
}

/** It works after a cancellation too, as a passport still has to go back. */
export function trackTraveller(ctx: Context, { id, ...fields }: TrackTravellerInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [booking, place] = await lockPlace(ctx, id);
    const changes = changesBetween(place, fields);
    if (Object.keys(changes).length === 0) return;
    await ctx.db.bookingTraveller.update({ where: { id }, data: fields });
    await recordBookingEvent(ctx, 'traveller_updated', booking, {
      ...fields,
      changes,
      travellerId: place.travellerId,
    });
  });
}

/** For someone added by mistake. It changes no price. */
export function removeTraveller(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [booking, { cancelledAt, travellerId }] = await lockPlace(ctx, id);
    if (cancelledAt || booking.status === 'cancelled') throw wrongState('traveller', 'cancelled', 'removed');
    const named = await ctx.db.lineTraveller.findFirst({
      where: { bookingTravellerId: id, saleLine: { status: { not: 'cancelled' } } },
      include: { saleLine: true, bookingTraveller: { include: { traveller: true } } },
    });
    if (named) {
      const { name } = named.bookingTraveller.traveller;
      throw new AppError('TRAVELLER_ON_LINE', { name, line: named.saleLine.description });
    }
    await ctx.db.bookingTraveller.delete({ where: { id } });
    await recordBookingEvent(ctx, 'traveller_removed', booking, { travellerId });
  });
}
