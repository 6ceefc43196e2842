import { type Context, inTransaction } from '#server/platform/context.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import type { AddFlightsInput } from '#shared/features/trips.ts';
import { outsideTrip } from './fit-item.ts';
import { setTripDays } from './move-trip.ts';
import { addItem } from './plan-items.ts';
import { getTrip, lockOpenTrip } from './read-trips.ts';
import { datesOf, type TripView, type WholeTrip } from './trip-view.ts';

type Flight = AddFlightsInput['flights'][number];

/** A flight further than this from a planned trip is more likely a mistake than a longer trip. */
const MOST_DAYS_OUTSIDE = 7;

/** A trip with nothing planned goes to where its flights are. Any other stretches to hold them. */
function daysToHold(trip: WholeTrip, flights: Flight[]): [Day, Day] {
  const { startDate, endDate } = datesOf(trip);
  const days = flights.map(({ day }) => day).toSorted();
  const [first = startDate, last = endDate] = [days[0], days.at(-1)];
  if (trip.items.length === 0 && (last < startDate || first > endDate)) {
    const isOneWay = daysBetween(first, last) <= 1;
    return [first, addDays(last, isOneWay ? daysBetween(startDate, endDate) : 0)];
  }
  const stray = flights.find(
    ({ day }) => Math.max(daysBetween(day, startDate), daysBetween(endDate, day)) > MOST_DAYS_OUTSIDE,
  );
  if (stray && trip.items.length > 0) throw outsideTrip(trip, stray.title, stray.day);
  return [first < startDate ? first : startDate, last > endDate ? last : endDate];
}

/** Flights that the trip already has are skipped, so pasting twice adds nothing. */
export function addFlights(ctx: Context, { tripId, flights }: AddFlightsInput): Promise<TripView> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await lockOpenTrip(ctx, tripId);
    const { startDate } = datesOf(trip);
    const known = new Set(
      trip.items.map(({ title, day, time }) => [title, addDays(startDate, day), time].join()),
    );
    await setTripDays(ctx, trip, ...daysToHold(trip, flights));
    for (const flight of flights) {
      const key = [flight.title, flight.day, flight.time].join();
      if (!known.has(key)) await addItem(ctx, { ...flight, kind: 'flight', tripId });
      known.add(key);
    }
    return getTrip(ctx, tripId);
  });
}
