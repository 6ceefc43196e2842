import { cleanCell } from '#server/platform/tables/decode.ts';
import { DAY_MS, TIME_ZONE } from '#shared/days.ts';
import { EVENT_LIMITS, type EventStatus, MAX_EXCEPTIONS } from '#shared/features/calendar.ts';
import { fromWall, parseRule, toWall } from '#shared/recurrence-rule.ts';
import type { Details, Occurrence, Series, Times } from '../calendar/series.ts';
import { type Component, first, keyword, Unreadable } from './ics-components.ts';
import {
  afterDuration,
  type FileTime,
  instantOf,
  midnightOf,
  occurrenceAt,
  readTime,
  wallIn,
} from './ics-times.ts';
import type { ZoneFinder } from './ics-zones.ts';

/** One VEVENT: an event, a series, or a change to one date of a series. */
export interface Block {
  /** The block as an event of its own. */
  series: Series;
  replaces: FileTime | null;
  isPrivate: boolean;
  sequence: number | null;
  revisedAt: Date | null;
  notes: string[];
}

export interface Reading {
  findZone: ZoneFinder;
  /** The whole file is a notice of cancellation. */
  cancels: boolean;
}

export const TOO_MANY_DATES = `It has more than ${MAX_EXCEPTIONS.toLocaleString('en-PH')} added, removed or changed dates.`;

const TEXTS = { title: 'SUMMARY', description: 'DESCRIPTION', location: 'LOCATION' } as const;
const STATUSES = new Map<string | undefined, EventStatus>([
  ['TENTATIVE', 'tentative'],
  ['CANCELLED', 'cancelled'],
  ['CANCELED', 'cancelled'],
]);

export function textOf(component: Component, name: string): string {
  const written = first(component, name)?.value ?? '';
  return cleanCell(written.replace(/\\([\\;,:"nN])/g, (_, sign: string) => (/n/i.test(sign) ? '\n' : sign)));
}

export function titleOf(component: Component): string {
  return cleanCell(textOf(component, 'SUMMARY').slice(0, EVENT_LIMITS.title)) || '(No title)';
}

function readDetails(event: Component, { cancels }: Reading, notes: string[]): Details {
  const cut = (field: keyof typeof TEXTS): string | null => {
    const [text, limit] = [textOf(event, TEXTS[field]), EVENT_LIMITS[field]];
    if (text.length <= limit) return text || null;
    notes.push(`Its ${field} is cut at ${limit.toLocaleString('en-PH')} characters.`);
    return cleanCell(text.slice(0, limit));
  };
  return {
    title: cut('title') ?? titleOf(event),
    description: cut('description'),
    location: cut('location'),
    status: cancels ? 'cancelled' : (STATUSES.get(keyword(event, 'STATUS')) ?? 'confirmed'),
  };
}

function readTimes(event: Component, start: FileTime, zone: string, { findZone }: Reading): Times {
  const [written, duration] = [first(event, 'DTEND'), keyword(event, 'DURATION')];
  const end = written ? readTime(written, findZone) : duration ? afterDuration(start, duration) : start;
  const allDay =
    start.isDate ||
    (keyword(event, 'X-MICROSOFT-CDO-ALLDAYEVENT') === 'TRUE' && start.wall === midnightOf(start.wall));
  const [from, to] = allDay
    ? [start.wall, midnightOf(end.wall)]
    : [wallIn(start, zone), wallIn({ ...end, zone: end.zone ?? start.zone }, zone)];
  const isBackwards = allDay
    ? to < from
    : instantOf({ ...end, zone: end.zone ?? start.zone }) < instantOf(start);
  if (isBackwards) throw new Unreadable('It ends before it starts.');
  if (to > from) return { allDay, start: from, end: to };
  return { allDay, start: from, end: allDay ? fromWall(toWall(from) + DAY_MS) : from };
}

function readRule(event: Component): string | null {
  const [rule, ...others] = new Set(
    event.properties
      .get('RRULE')
      ?.map(({ value }) => value.trim())
      .filter(Boolean),
  );
  if (others.length > 0 || first(event, 'EXRULE')) throw new Unreadable('It combines several repeat rules.');
  if (rule && (rule.length > EVENT_LIMITS.rule || !parseRule(rule)))
    throw new Unreadable(`Its repeat rule, "${rule.slice(0, 80)}", cannot be read.`);
  return rule ?? null;
}

function readDates(event: Component, name: string, { findZone }: Reading): FileTime[] {
  const dates = (event.properties.get(name) ?? []).flatMap(({ value, parameters }) =>
    value
      .split(',', MAX_EXCEPTIONS + 1)
      .filter((date) => date.trim())
      .map((date) => ({ value: date.split('/')[0] ?? '', parameters })),
  );
  if (dates.length > MAX_EXCEPTIONS) throw new Unreadable(TOO_MANY_DATES);
  return dates.map((date) => readTime(date, findZone));
}

function readRevision(event: Component, { findZone }: Reading): Date | null {
  const stamp = first(event, 'LAST-MODIFIED') ?? first(event, 'DTSTAMP');
  try {
    return stamp ? instantOf(readTime(stamp, findZone)) : null;
  } catch {
    return null;
  }
}

export function readBlock(event: Component, reading: Reading): Block {
  if (!event.ended) throw new Unreadable('The file breaks off in the middle of it.');
  const replaced = first(event, 'RECURRENCE-ID');
  const written = first(event, 'DTSTART') ?? replaced;
  if (!written) throw new Unreadable('It has no start.');
  if (replaced?.parameters.has('RANGE'))
    throw new Unreadable('It changes all the later dates of a series. Make that change on the calendar.');

  const notes: string[] = [];
  const start = readTime(written, reading.findZone);
  const rule = replaced ? null : readRule(event);
  const added = replaced ? [] : readDates(event, 'RDATE', reading);
  // UTC is only how the file is written, unless a series has to keep to its clocks.
  const ownZone = start.zone === 'UTC' && !rule ? null : start.zone;
  const times = readTimes(event, start, ownZone ?? TIME_ZONE, reading);
  const frame = { ...times, zone: (!times.allDay && ownZone) || TIME_ZONE };
  const sequence = keyword(event, 'SEQUENCE') ?? '';
  return {
    series: {
      ...readDetails(event, reading, notes),
      ...frame,
      rule,
      exdates: replaced ? [] : readDates(event, 'EXDATE', reading).map((time) => occurrenceAt(time, frame)),
      rdates: added.map((time) => occurrenceAt(time, frame)),
      overrides: [],
    },
    replaces: replaced ? readTime(replaced, reading.findZone) : null,
    isPrivate: ['PRIVATE', 'CONFIDENTIAL'].includes(keyword(event, 'CLASS') ?? ''),
    sequence: /^\d{1,9}$/.test(sequence) ? Number(sequence) : null,
    revisedAt: readRevision(event, reading),
    notes,
  };
}

/** The series with these blocks in place of the dates that they change. */
export function withChanges(series: Series, changes: readonly Block[]): Series {
  const overrides = new Map(series.overrides.map((override) => [override.recurrenceId, override]));
  for (const { replaces, series: own } of changes) {
    if (!replaces) continue;
    const { title, description, location, status, allDay, zone } = own;
    const moved = (wall: string): string =>
      allDay ? wall : wallIn({ wall, zone, isDate: false }, series.zone);
    const [start, end] = [moved(own.start), moved(own.end)];
    const recurrenceId = occurrenceAt(replaces, series);
    const override: Occurrence = {
      recurrenceId,
      title,
      description,
      location,
      status,
      allDay,
      start,
      end: end < start ? start : end,
    };
    overrides.set(recurrenceId, override);
  }
  return { ...series, overrides: [...overrides.values()] };
}
