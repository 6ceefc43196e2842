import { type Day, dateToDay, daysBetween } from '#shared/days.ts';
import { findAirport } from '../flights/airports.ts';
import type { PlannedItem } from './item-view.ts';

const DAY = String.raw`[A-Z][a-z]{2} \d\d, \d{4}`;
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d`;

/** As "Paste flights" words a quote's line: `PR102 Manila (MNL) to Los Angeles (LAX), Mar 20, 2027 22:00 to 20:00 (13h)`. */
const FLIGHT_LINE = new RegExp(
  String.raw`^(\S{3,8}) (.{1,80}?) \(([A-Z]{3})\) to (.{1,80}?) \(([A-Z]{3})\), (${DAY}) (${CLOCK}) to (?:(${DAY}) )?(${CLOCK})`,
);

function readDay(text = ''): Day | null {
  const date = new Date(`${text} UTC`);
  return Number.isNaN(date.getTime()) ? null : dateToDay(date);
}

/** The airports and times that a sold line spells out, if it does. Its day is the line's own, which follows a change. */
export async function quotedFlight(description: string): Promise<Partial<PlannedItem> | null> {
  const [, flight, fromCity, fromCode = '', toCity, toCode = '', leaves, time, lands = leaves, endTime] =
    FLIGHT_LINE.exec(description) ?? [];
  if (!flight) return null;
  const [from, to] = [await findAirport(fromCode), await findAirport(toCode)];
  const [firstDay, lastDay] = [readDay(leaves), readDay(lands)];
  const endsAfter = firstDay && lastDay && daysBetween(firstDay, lastDay);
  if (!from || !to || endsAfter === null || endsAfter < -1 || endsAfter > 3) return null;
  return {
    kind: 'flight',
    title: `${flight} ${fromCity} to ${toCity}`,
    time,
    zone: from.zone,
    place: `${from.name} (${from.code})`,
    endsAfter,
    endTime,
    endZone: to.zone,
    endPlace: `${to.name} (${to.code})`,
    details: null,
  };
}
