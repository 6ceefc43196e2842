import { addDays, type Day } from '#shared/days.ts';
import { durationProblem, MAX_SEGMENTS, type Segment } from '#shared/features/flights.ts';
import { localDay, type LocalTime, minutesBetween } from '#shared/zones.ts';
import { findAirport } from './airports.ts';
import { type PrintedFlight, readDisplayLine, readLocator, type Unreadable } from './display-line.ts';
import { departureDay, nextToCome, weekdayOf } from './flight-days.ts';

interface ReadSegment extends Segment {
  /** What to look at before the flight is added. */
  warnings: string[];
}

export interface FlightReading {
  segments: ReadSegment[];
  unread: (Unreadable & { line: string })[];
}

const CANCELLED = ['HX', 'NO', 'UC', 'UN', 'WK', 'XK', 'XX'];
const UNCONFIRMED = ['DW', 'HL', 'HN', 'LL', 'NN', 'PN', 'TL', 'US', 'UU'];

function warningsFor({ status = '', weekday }: PrintedFlight, day: Day, today: Day): string[] {
  return [
    CANCELLED.includes(status) && `The airline has cancelled or refused it (${status}).`,
    UNCONFIRMED.includes(status) && `It is waitlisted or not yet confirmed (${status}).`,
    weekday !== undefined &&
      weekday !== weekdayOf(day) &&
      'The printed weekday fits no nearby year. Check the date.',
    day < today && 'This date has passed.',
  ].filter((warning) => warning !== false);
}

function arrivalDay({ arrivalDate, daysLater }: PrintedFlight, leaves: Day): Day | undefined {
  const marked = addDays(leaves, daysLater ?? 0);
  if (!arrivalDate) return marked;
  const printed = nextToCome(arrivalDate, addDays(leaves, -1));
  return daysLater === undefined || printed === marked ? printed : undefined;
}

async function toSegment(
  printed: PrintedFlight,
  today: Day,
  previous: Segment | undefined,
): Promise<Omit<ReadSegment, 'pnr'> | Unreadable> {
  const { flight, from, to } = printed;
  const [fromAirport, toAirport] = [await findAirport(from), await findAirport(to)];
  if (!fromAirport || !toAirport) return { reason: `No airport has the code ${fromAirport ? to : from}` };
  if (from === to) return { reason: 'It leaves from the airport that it lands at' };

  const leaves = departureDay(printed, today, previous && localDay(previous.departs));
  if (!leaves) return { reason: `${printed.date} is not a date` };
  const lands = arrivalDay(printed, leaves);
  if (!lands) return { reason: 'Its day of arrival is not clear' };

  const departs: LocalTime = `${leaves}T${printed.departs}`;
  const arrives: LocalTime = `${lands}T${printed.arrives}`;
  const minutes = minutesBetween(departs, fromAirport.zone, arrives, toAirport.zone);
  const reason = durationProblem(minutes);
  if (reason) return { reason };
  const warnings = warningsFor(printed, leaves, today);
  return { flight, from, to, departs, arrives, fromAirport, toAirport, minutes, warnings };
}

/** Reads an Amadeus, Sabre, Galileo or Apollo display. A line that looks like a flight ends up in one list or the other. */
export async function readFlights(display: string, today: Day): Promise<FlightReading> {
  const { segments, unread }: FlightReading = { segments: [], unread: [] };
  let above: Segment | undefined;
  for (const typed of display.split(/[\n\r\u2028\u2029]+/)) {
    const line = typed.toUpperCase().replace(/\s+/g, ' ').trim();
    const printed = readDisplayLine(line);
    // Sabre wraps a long line before its locator.
    if (above && line.startsWith('/DC')) above.pnr ??= readLocator(line);
    above = undefined;
    if (!printed) continue;

    const read = 'reason' in printed ? printed : await toSegment(printed, today, segments.at(-1));
    if ('reason' in read) unread.push({ line: typed.trim(), reason: read.reason });
    else if (segments.length === MAX_SEGMENTS)
      unread.push({ line: typed.trim(), reason: `Paste at most ${MAX_SEGMENTS} flights at a time` });
    else {
      segments.push({ ...read, pnr: readLocator(line) });
      above = segments.at(-1);
    }
  }
  return { segments, unread };
}
