import type { Context } from '#server/platform/context.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { type Day, daysBetween, dayToDate, isDay } from '#shared/days.ts';
import { MAX_TRIP_DAYS } from '#shared/features/trips.ts';
import { can } from '#shared/permissions.ts';
import { fold } from '#shared/text.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { requireClient } from '../clients/read-clients.ts';

interface Searchable {
  number: string;
  name: string;
  destination?: string | null;
  description?: string | null;
}

export function searchColumns(trip: Searchable): Record<'sortName' | 'searchText', string> {
  const { number, name, destination, description } = trip;
  return {
    sortName: fold(name).slice(0, 400),
    searchText: searchText(number, name, destination, description),
  };
}

export function dateColumns(
  startDate: Day,
  endDate: Day,
  field = 'endDate',
): Record<'startDate' | 'endDate', Date> {
  if (!isDay(endDate)) throw invalidField(field, 'Enter an earlier date');
  if (endDate < startDate) throw invalidField(field, 'The last day cannot be before the first');
  if (daysBetween(startDate, endDate) >= MAX_TRIP_DAYS)
    throw new AppError('TRIP_TOO_LONG', { days: MAX_TRIP_DAYS }, field);
  return { startDate: dayToDate(startDate), endDate: dayToDate(endDate) };
}

/** A booking brings its client with it. */
export async function findLinks(
  ctx: Context,
  wanted: { clientId?: string | null; bookingId?: string | null },
): Promise<{ clientId: string | null; booking: Booking | null }> {
  if ((wanted.clientId ?? wanted.bookingId) && !can(ctx.actor, 'crm:view')) throw new AppError('NOT_ALLOWED');
  const booking = wanted.bookingId
    ? found(
        await ctx.db.booking.findFirst({ where: { ...visibleBookings(ctx), id: wanted.bookingId } }),
        'booking',
        'bookingId',
      )
    : null;
  const clientId = wanted.clientId ?? booking?.clientId ?? null;
  if (clientId) await requireClient(ctx, clientId);
  if (booking && booking.clientId !== clientId)
    throw invalidField('bookingId', 'Choose one of this client’s bookings');
  if (booking?.status === 'cancelled') throw invalidField('bookingId', 'This booking is cancelled');
  return { clientId, booking };
}
