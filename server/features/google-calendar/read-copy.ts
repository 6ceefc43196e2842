import type { GoogleEvent, GoogleTime, RemoteCalendar } from '#server/integrations/google-calendar.ts';
import { TIME_ZONE } from '#shared/days.ts';
import { MAX_EXCEPTIONS } from '#shared/features/calendar.ts';
import { fromWall } from '#shared/recurrence-rule.ts';
import { isZone } from '#shared/zones.ts';
import { type Property, Unreadable } from '../calendar-files/ics-components.ts';
import { type Block, readBlock, TOO_MANY_DATES, withChanges } from '../calendar-files/ics-event.ts';
import { occurrenceAt, readTime } from '../calendar-files/ics-times.ts';
import { epochToWall, type Series } from '../calendar/series.ts';
import { readDescription } from './description.ts';

/** Google keeps each changed or deleted date of a series as an event of its own. */
export interface Copy {
  main: GoogleEvent;
  exceptions: GoogleEvent[];
}

export const isDeleted = ({ status }: GoogleEvent): boolean => status === 'cancelled';

export function editedAt({ main, exceptions }: Copy): number {
  return Math.max(...[main, ...exceptions].map(({ updated }) => Date.parse(updated ?? '') || 0));
}

export async function withExceptions(remote: RemoteCalendar, main: GoogleEvent): Promise<Copy> {
  const exceptions: GoogleEvent[] = [];
  if (!main.recurrence?.length || !main.iCalUID) return { main, exceptions };
  let pageToken: string | undefined;
  do {
    const page = await remote.list({ iCalUID: main.iCalUID, pageToken });
    exceptions.push(...(page.items ?? []).filter(({ recurringEventId }) => recurringEventId === main.id));
    if (exceptions.length > MAX_EXCEPTIONS) throw new Unreadable(TOO_MANY_DATES);
    pageToken = page.nextPageToken ?? undefined;
  } while (pageToken);
  return { main, exceptions };
}

function findZone(name: string): string {
  if (!isZone(name)) throw new Unreadable(`Its time zone, "${name.slice(0, 64)}", is unknown.`);
  return name;
}

function timeProperty({ date, dateTime, timeZone }: GoogleTime = {}): Property {
  if (!dateTime) return { value: date ?? '', parameters: new Map() };
  const zone = findZone(timeZone ?? TIME_ZONE);
  const epoch = /(Z|[+-]\d\d:\d\d)$/.test(dateTime) ? Date.parse(dateTime) : NaN;
  const value = Number.isNaN(epoch) ? dateTime : fromWall(epochToWall(epoch, zone));
  return { value, parameters: new Map([['TZID', zone]]) };
}

/** Google's event is iCalendar in JSON, so the reader of calendar files checks it. */
function blockOf(event: GoogleEvent): Block {
  const properties = new Map<string, Property[]>();
  const add = (name: string, property: Property): unknown =>
    properties.set(name, [...(properties.get(name) ?? []), property]);
  const texts = {
    SUMMARY: event.summary,
    DESCRIPTION: readDescription(event.description ?? ''),
    LOCATION: event.location,
    STATUS: event.status,
  };
  for (const [name, text] of Object.entries(texts))
    add(name, { value: text?.replaceAll('\\', '\\\\') ?? '', parameters: new Map() });
  add('DTSTART', timeProperty(event.start));
  if (event.end) add('DTEND', timeProperty(event.end));
  if (event.originalStartTime) add('RECURRENCE-ID', timeProperty(event.originalStartTime));
  for (const line of event.recurrence ?? []) {
    const [, name, head = '', value = ''] = /^(RRULE|EXRULE|RDATE|EXDATE)([^:]*):(.*)$/.exec(line) ?? [];
    const zone = /TZID="?([^;"]+)/.exec(head)?.[1];
    if (name) add(name, { value, parameters: new Map(zone ? [['TZID', zone]] : []) });
  }
  return readBlock({ name: 'VEVENT', properties, children: [], ended: true }, { findZone, cancels: false });
}

/** The date of its series that an exception stands for. */
export function recurrenceIdOf(exception: GoogleEvent, series: Series): string {
  return occurrenceAt(readTime(timeProperty(exception.originalStartTime), findZone), series);
}

/** Throws `Unreadable` for what Lakbay's calendar cannot hold. */
export function readCopy({ main, exceptions }: Copy): Series {
  const { series } = blockOf(main);
  const deleted = exceptions.filter(isDeleted).map((exception) => recurrenceIdOf(exception, series));
  const changed = exceptions.filter((exception) => !isDeleted(exception)).map(blockOf);
  return withChanges({ ...series, exdates: [...series.exdates, ...deleted] }, changed);
}
