import type { Context } from '#server/platform/context.ts';
import { found, invalidField } from '#server/platform/errors.ts';
import type { Booking, Client, Task, Trip } from '#server/platform/generated/client.ts';
import { can } from '#shared/permissions.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { visibleTrips } from '../trips/read-trips.ts';

export type Links = Pick<Task, 'clientId' | 'bookingId' | 'tripId' | 'testUserId'>;

const NO_LINKS: Links = { clientId: null, bookingId: null, tripId: null, testUserId: null };

export interface Linked {
  links: Links;
  /** Of the nearest record that was named. */
  ownerId: string | null;
}

export async function linkedTrip(ctx: Context, id: string): Promise<Trip> {
  return found(await ctx.db.trip.findFirst({ where: { ...visibleTrips(ctx), id } }), 'trip', 'tripId');
}

export async function linkedBooking(ctx: Context, id: string): Promise<Booking> {
  const booking = await ctx.db.booking.findFirst({ where: { ...visibleBookings(ctx), id } });
  return found(can(ctx.actor, 'crm:view') ? booking : null, 'booking', 'bookingId');
}

async function linkedClient(ctx: Context, id: string): Promise<Client> {
  const client = await ctx.db.client.findFirst({ where: { ...visibleClients(), id } });
  return found(can(ctx.actor, 'crm:view') ? client : null, 'client', 'clientId');
}

/** A trip brings its booking, and a booking its client. A link that is left out stays as it was. */
export async function readLinks(ctx: Context, input: Partial<Links>, before = NO_LINKS): Promise<Linked> {
  const { tripId = before.tripId, bookingId = before.bookingId, clientId = before.clientId } = input;
  if (tripId === before.tripId && bookingId === before.bookingId && clientId === before.clientId)
    return { links: { tripId, bookingId, clientId, testUserId: before.testUserId }, ownerId: null };

  // What was linked before has been checked, and may be something that this person cannot see.
  const { db } = ctx;
  const trip = tripId
    ? await (tripId === before.tripId
        ? db.trip.findUnique({ where: { id: tripId } })
        : linkedTrip(ctx, tripId))
    : null;
  const newBooking = bookingId && bookingId !== before.bookingId ? await linkedBooking(ctx, bookingId) : null;
  const newClient = clientId && clientId !== before.clientId ? await linkedClient(ctx, clientId) : null;
  const keptBookingId = trip?.bookingId ?? bookingId;
  const booking = keptBookingId ? await db.booking.findUnique({ where: { id: keptBookingId } }) : null;
  const keptClientId = booking?.clientId ?? trip?.clientId ?? clientId;

  if (newBooking && newBooking.id !== keptBookingId)
    throw invalidField('bookingId', 'The trip belongs to another booking. Clear one of the two');
  if (newClient && newClient.id !== keptClientId)
    throw invalidField(
      'clientId',
      `The ${booking ? 'booking' : 'trip'} belongs to another client. Clear one of the two`,
    );

  const testUserId = before.testUserId ?? trip?.testUserId ?? booking?.testUserId ?? null;
  return {
    links: { tripId, bookingId: keptBookingId, clientId: keptClientId, testUserId },
    ownerId: (trip ?? booking ?? newClient)?.ownerId ?? null,
  };
}
