import { AppError, invalidField } from '#server/platform/errors.ts';
import { type Day, daysBetween, formatDay } from '#shared/days.ts';
import type { ItemFields } from '#shared/features/trips.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { endsAt, type PlannedItem, startsAt } from './item-view.ts';
import { datesOf, type WholeTrip, zoneOn } from './trip-view.ts';

export function outsideTrip(trip: WholeTrip, title: string, day: Day, field?: string): AppError {
  return new AppError(
    'OUTSIDE_TRIP',
    { title, day: formatDay(day), dates: formatDates(datesOf(trip)) },
    field,
  );
}

/** Which day of the trip a date is, from 0. */
export function dayOfTrip(trip: WholeTrip, title: string, day: Day): number {
  const { startDate, endDate } = datesOf(trip);
  if (day < startDate || day > endDate) throw outsideTrip(trip, title, day, 'day');
  return daysBetween(startDate, day);
}

function checkEnd(tripStart: Day, item: PlannedItem): void {
  const { kind, endsAfter, zone, endZone } = item;
  if (kind === 'stay' && endsAfter < 1) throw invalidField('endDay', 'Check out on a later day');
  const [start, end] = [startsAt(tripStart, item), endsAt(tripStart, item)];
  // Only real time counts: over the date line, the clock on arrival may show an earlier time or day.
  if (start && end && end <= start) throw invalidField('endTime', 'It must end after it starts');
  if (endsAfter < (zone === endZone ? 0 : -1)) throw invalidField('endDay', 'It cannot end before it starts');
}

/** What was typed, as this trip stores it. */
export function fitItem(trip: WholeTrip, fields: ItemFields): PlannedItem {
  const { kind, title } = fields;
  const day = dayOfTrip(trip, title, fields.day);
  const zone = fields.zone ?? zoneOn(trip, day);
  const item = {
    kind,
    title,
    day,
    zone,
    time: fields.time ?? null,
    place: fields.place ?? null,
    endsAfter: fields.endDay ? daysBetween(fields.day, fields.endDay) : kind === 'stay' ? 1 : 0,
    endTime: fields.endTime ?? null,
    endZone: fields.endZone ?? zone,
    endPlace: fields.endPlace ?? null,
    reference: fields.reference ?? null,
    details: fields.details ?? null,
    internalNote: fields.internalNote ?? null,
  };
  checkEnd(datesOf(trip).startDate, item);
  return item;
}

/** Among the others of its day: before the first that starts later, or before a stay with no time, which ends the day. */
export function naturalIndex(trip: WholeTrip, item: PlannedItem, others: PlannedItem[]): number {
  const { startDate } = datesOf(trip);
  const start = startsAt(startDate, item);
  const index = others.findIndex((other) => {
    const otherStart = startsAt(startDate, other);
    if (otherStart) return start !== null && otherStart > start;
    return other.kind === 'stay' && item.kind !== 'stay';
  });
  return index < 0 ? others.length : index;
}
