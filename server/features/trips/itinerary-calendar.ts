import { type CalendarItem, type CalendarSpan, writeCalendar } from '#server/platform/ical.ts';
import type { TripItem } from '#server/platform/generated/client.ts';
import { addDays, type Day } from '#shared/days.ts';
import { formatZone, type TripStatus } from '#shared/features/trips.ts';
import { endsAt, itineraryItem, lastDayOf, startsAt } from './item-view.ts';
import { datesOf, type WholeTrip } from './trip-view.ts';

const STATUSES: Partial<Record<TripStatus, CalendarItem['status']>> = {
  planning: 'tentative',
  cancelled: 'cancelled',
};

/** A stay spans whole days, so that it does not fill the hours of the calendar. */
function spanOf(tripStart: Day, item: TripItem): CalendarSpan {
  const start = item.kind !== 'stay' && startsAt(tripStart, item);
  if (start) return { startsAt: start, endsAt: endsAt(tripStart, item) };
  return { firstDay: addDays(tripStart, item.day), lastDay: addDays(tripStart, lastDayOf(item)) };
}

/** The whole trip as one all-day event, then each of its items. */
export function itineraryCalendar(trip: WholeTrip): string {
  const { startDate, endDate } = datesOf(trip);
  const common = { status: STATUSES[trip.status] ?? 'confirmed', updatedAt: trip.revisedAt };
  const whole: CalendarItem = {
    ...common,
    uid: `trip-${trip.id}@lakbay`,
    title: trip.name,
    location: trip.destination,
    description: trip.description,
    when: { firstDay: startDate, lastDay: endDate },
  };
  const items = trip.items.map((item): CalendarItem => {
    const { id, title, time, zone, place, where, span, reference, details } = itineraryItem(startDate, item);
    const lines = [
      time && `${time} ${formatZone(zone)}`,
      where,
      span,
      reference && `Reference: ${reference}`,
      details,
    ];
    return {
      ...common,
      uid: `trip-item-${id}@lakbay`,
      title,
      location: place,
      description: lines.filter(Boolean).join('\n'),
      when: spanOf(startDate, item),
    };
  });
  return writeCalendar(trip.name, [whole, ...items], trip.revisedAt);
}
