import type { FastifyReply } from 'fastify';
import { Temporal } from 'temporal-polyfill';
import { addDays, type Day, MINUTE_MS } from '#shared/days.ts';
import { CALENDAR_TYPE, sendFile } from './storage/send-file.ts';

/** Whole days, the last included; two moments; or two `YYYY-MM-DDTHH:mm:ss` on the clocks of a zone. */
export type CalendarSpan =
  | { firstDay: Day; lastDay: Day }
  | { startsAt: Date; endsAt?: Date | null }
  | { zone: string; start: string; end: string };

export interface CalendarEntry {
  title: string;
  when: CalendarSpan;
  description?: string | null;
  location?: string | null;
  status?: 'confirmed' | 'tentative' | 'cancelled';
}

/** Its times are `YYYY-MM-DDTHH:mm:ss`, on the same clocks as the item's start. */
interface Series {
  /** The value of RRULE. */
  rule: string | null;
  exdates?: string[];
  rdates?: string[];
  overrides?: (CalendarEntry & { recurrenceId: string })[];
}

export interface CalendarItem extends CalendarEntry {
  /** The same every time that this item is written, so that a reader updates it instead of adding it again. */
  uid: string;
  url?: string;
  isPrivate?: boolean;
  updatedAt?: Date;
  series?: Series;
}

const LINE_BYTES = 75;
const ZONE_YEARS = { before: 30, after: 10 };

const compact = (time: string): string => time.replace(/[-:]/g, '');
const utc = (instant: Date): string => `${compact(instant.toISOString().slice(0, 19))}Z`;

function textLine(name: string, text: string | null | undefined): string[] {
  if (!text) return [];
  const escaped = text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
  return [`${name}:${escaped.replace(/(?!\t)\p{Control}/gu, '')}`];
}

function folded(line: string): string {
  if (Buffer.byteLength(line) <= LINE_BYTES) return line;
  let result = '';
  let used = 0;
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (used + size > LINE_BYTES) [result, used] = [`${result}\r\n `, 1];
    result += character;
    used += size;
  }
  return result;
}

/** A time written the way that `when` writes its start. */
function timeLine(name: string, time: string, when: CalendarSpan): string {
  if ('firstDay' in when) return `${name};VALUE=DATE:${compact(time.slice(0, 10))}`;
  if ('zone' in when && when.zone !== 'UTC') return `${name};TZID=${when.zone}:${compact(time)}`;
  return `${name}:${compact(time)}Z`;
}

function spanLines(when: CalendarSpan): string[] {
  if ('startsAt' in when) {
    const { startsAt, endsAt } = when;
    return [`DTSTART:${utc(startsAt)}`, ...(endsAt && endsAt > startsAt ? [`DTEND:${utc(endsAt)}`] : [])];
  }
  // In a file, an all-day item ends on the day after its last.
  const [start, end] = 'zone' in when ? [when.start, when.end] : [when.firstDay, addDays(when.lastDay, 1)];
  return [timeLine('DTSTART', start, when), ...(end > start ? [timeLine('DTEND', end, when)] : [])];
}

function itemLines(item: CalendarItem, now: Date): string[] {
  const { rule, exdates = [], rdates = [], overrides = [] } = item.series ?? {};
  const event = (entry: CalendarEntry, more: string[]): string[] => [
    'BEGIN:VEVENT',
    ...textLine('UID', item.uid),
    `DTSTAMP:${utc(item.updatedAt ?? now)}`,
    ...spanLines(entry.when),
    ...more,
    ...textLine('SUMMARY', entry.title),
    ...textLine('DESCRIPTION', entry.description),
    ...textLine('LOCATION', entry.location),
    ...textLine('STATUS', entry.status?.toUpperCase()),
    ...(item.url ? [`URL:${encodeURI(item.url)}`] : []),
    ...(item.isPrivate ? ['CLASS:PRIVATE'] : []),
    ...(item.updatedAt ? [`LAST-MODIFIED:${utc(item.updatedAt)}`] : []),
    'END:VEVENT',
  ];
  return [
    ...event(item, [
      ...(rule ? [`RRULE:${rule}`] : []),
      ...exdates.map((time) => timeLine('EXDATE', time, item.when)),
      ...rdates.map((time) => timeLine('RDATE', time, item.when)),
    ]),
    ...overrides.flatMap((entry) => event(entry, [timeLine('RECURRENCE-ID', entry.recurrenceId, item.when)])),
  ];
}

/** Outlook knows a zone only by the changes of its clocks, so these are listed for the years in use. */
function zoneLines(zone: string, firstYear: number, thisYear: number): string[] {
  const year = Math.min(thisYear, Math.max(firstYear, thisYear - ZONE_YEARS.before));
  const observance = (from: Temporal.ZonedDateTime, to: Temporal.ZonedDateTime): string[] => {
    const kind = to.offsetNanoseconds > from.offsetNanoseconds ? 'DAYLIGHT' : 'STANDARD';
    const onOldClocks = new Date(to.epochMilliseconds + (from.offsetNanoseconds / 60e9) * MINUTE_MS);
    return [
      `BEGIN:${kind}`,
      `DTSTART:${utc(onOldClocks).slice(0, -1)}`,
      `TZOFFSETFROM:${from.offset.replaceAll(':', '')}`,
      `TZOFFSETTO:${to.offset.replaceAll(':', '')}`,
      `END:${kind}`,
    ];
  };
  let at = Temporal.ZonedDateTime.from({ timeZone: zone, year, month: 1, day: 1 });
  const lines = observance(at, at);
  for (;;) {
    const next = at.getTimeZoneTransition('next');
    if (!next || next.year > thisYear + ZONE_YEARS.after) break;
    lines.push(...observance(at, next));
    at = next;
  }
  return ['BEGIN:VTIMEZONE', `TZID:${zone}`, ...lines, 'END:VTIMEZONE'];
}

/** An iCalendar file (RFC 5545). It does not depend on the process's time zone. */
export function writeCalendar(name: string, items: readonly CalendarItem[], now: Date): string {
  const firstYears = new Map<string, number>();
  for (const { when } of items.flatMap((item) => [item, ...(item.series?.overrides ?? [])])) {
    if (!('zone' in when) || when.zone === 'UTC') continue;
    firstYears.set(
      when.zone,
      Math.min(Number(when.start.slice(0, 4)), firstYears.get(when.zone) ?? Infinity),
    );
  }
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Lakbay//Calendar//EN',
    ...textLine('X-WR-CALNAME', name),
    'REFRESH-INTERVAL;VALUE=DURATION:PT1H',
    'X-PUBLISHED-TTL:PT1H',
    ...[...firstYears].flatMap(([zone, year]) => zoneLines(zone, year, now.getUTCFullYear())),
    ...items.flatMap((item) => itemLines(item, now)),
    'END:VCALENDAR',
  ];
  return `${lines.map(folded).join('\r\n')}\r\n`;
}

/** Serves it under its own type, by which a phone knows to open its calendar. */
export function sendCalendar(reply: FastifyReply, calendar: string, name: string): FastifyReply {
  const file = { bytes: Buffer.from(calendar), contentType: CALENDAR_TYPE };
  return sendFile(reply, file, { name: `${name}.ics` });
}
