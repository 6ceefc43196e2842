import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { Trip } from '#server/platform/generated/client.ts';
import type { UpdateTripInput } from '#shared/features/trips.ts';
import { requireActiveOwner } from '../clients/require-owner.ts';
import { getTrip, lockOpenTrip } from './read-trips.ts';
import { confirmTrip } from './set-status.ts';
import { findLinks, searchColumns } from './trip-columns.ts';
import { closeTripLinks } from './trip-link.ts';
import type { TripView } from './trip-view.ts';

/** One client's link and papers must not lead to another's trip. Papers that were nobody's go with the trip. */
async function passToClient(ctx: Context, trip: Trip, clientId: string | null): Promise<void> {
  if (trip.clientId) await closeTripLinks(ctx, trip.id);
  await ctx.db.document.updateMany({
    where: { tripId: trip.id, clientId: trip.clientId },
    data: trip.clientId ? { tripId: null } : { clientId },
  });
}

export function updateTrip(ctx: Context, { id, version, ...fields }: UpdateTripInput): Promise<TripView> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockOpenTrip(ctx, id);
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'trip' });
    if (fields.ownerId && fields.ownerId !== before.ownerId) await requireActiveOwner(ctx, fields.ownerId);

    const { clientId: wanted = before.clientId, bookingId = before.bookingId } = fields;
    const isRelinked = wanted !== before.clientId || bookingId !== before.bookingId;
    const { clientId, booking } = isRelinked
      ? await findLinks(ctx, { clientId: wanted, bookingId })
      : { clientId: wanted, booking: null };
    const { name = before.name, destination = before.destination, description = before.description } = fields;
    const trip = await ctx.db.trip.update({
      where: { id },
      data: {
        ...fields,
        ...searchColumns({ number: before.number, name, destination, description }),
        clientId,
        revisedAt: ctx.clock.now(),
        version: { increment: 1 },
      },
    });
    if (clientId !== before.clientId) await passToClient(ctx, before, clientId);
    if (trip.zone !== before.zone) {
      // Items with no time only inherited the old zone.
      await ctx.db.tripItem.updateMany({
        where: { tripId: id, zone: before.zone, endZone: before.zone, time: null, endTime: null },
        data: { zone: trip.zone, endZone: trip.zone },
      });
    }

    const edits = changesBetween<Trip>(before, { ...fields, clientId });
    const changed = Object.keys(edits);
    // A note may hold a passport number, so the event says only that it changed.
    const { internalNote: _note, ...changes } = edits;
    const data = {
      number: trip.number,
      fields: changed,
      changes,
      formerBookingId: (trip.bookingId !== before.bookingId && before.bookingId) || undefined,
    };
    if (changed.length > 0) await recordEvent(ctx, 'trip.updated', trip, data);
    if (booking && booking.status !== 'pending' && trip.status === 'planning') await confirmTrip(ctx, id);
    return getTrip(ctx, id);
  });
}
