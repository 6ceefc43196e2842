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

type Dates = ReturnType<typeof datesOf>;

/** What has no time is taken to follow the flight out and the morning, and to come before the flight home. */
function leadsUntimed({ startDate, endDate }: Dates, { kind, day, time }: PlannedItem): boolean {
  if (time === null) return false;
  if (kind === 'flight' && day === 0) return true;
  if (kind === 'flight' && day === daysBetween(startDate, endDate)) return false;
  return time < '12:00';
}

/** Among the others of its day: by time, and before a stay with no time, which ends the day. */
export function naturalIndex(dates: Dates, item: PlannedItem, others: PlannedItem[]): number {
  const start = startsAt(dates.startDate, item);
  const starts = others.map((other) => startsAt(dates.startDate, other));
  const lastEarlier = starts.findLastIndex((other) => other && start && other <= start);
  const index = others.findIndex((other, at) => {
    const otherStart = starts[at];
    if (otherStart) return start !== null && otherStart > start;
    if (at < lastEarlier) return false;
    return leadsUntimed(dates, item) || (other.kind === 'stay' && item.kind !== 'stay');
  });
  return index < 0 ? others.length : index;
}

/** Day by day. Items with no time keep their order, and the rest take their places among them. */
export function inNaturalOrder(dates: Dates, items: PlannedItem[]): PlannedItem[] {
  const days = [...new Set(items.map(({ day }) => day))].toSorted((a, b) => a - b);
  return days.flatMap((day) => {
    const ofDay = items.filter((item) => item.day === day);
    const ordered = ofDay.filter(({ time }) => time === null);
    for (const item of ofDay.filter(({ time }) => time !== null))
      ordered.splice(naturalIndex(dates, item, ordered), 0, item);
    return ordered;
  });
}
