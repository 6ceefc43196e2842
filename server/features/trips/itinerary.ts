import type { Context } from '#server/platform/context.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import type { TripStatus } from '#shared/features/trips.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { type AgencyView, getAgency } from '../settings/agency.ts';
import { nightAfter } from './check-plan.ts';
import { type ItineraryItem, itineraryItem } from './item-view.ts';
import { datesOf, type WholeTrip } from './trip-view.ts';

/** All that a client is told of a trip: on its page, in its PDF and in its calendar file. */
export interface Itinerary {
  agency: Pick<AgencyView, 'name' | 'logoUrl' | 'phone' | 'email'>;
  number: string;
  name: string;
  clientName: string | null;
  destination: string | null;
  description: string | null;
  status: TripStatus;
  dates: string;
  days: { date: Day; items: ItineraryItem[]; overnight: string | null }[];
}

export async function itineraryOf(ctx: Context, trip: WholeTrip): Promise<Itinerary> {
  const { number, destination, description, status, items } = trip;
  const { name, logoUrl, phone, email } = await getAgency(ctx);
  const { startDate, endDate } = datesOf(trip);
  const lastDay = daysBetween(startDate, endDate);
  return {
    agency: { name, logoUrl, phone, email },
    number,
    name: trip.name,
    clientName: trip.client?.name ?? null,
    destination,
    description,
    status,
    dates: formatDates({ startDate, endDate }),
    days: Array.from({ length: lastDay + 1 }, (_, day) => {
      const night = nightAfter(day, items, lastDay);
      return {
        date: addDays(startDate, day),
        items: items.filter((item) => item.day === day).map((item) => itineraryItem(startDate, item)),
        overnight: night && night.kind !== 'none' ? night.title : null,
      };
    }),
  };
}
