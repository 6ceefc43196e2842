import { type Day, DAY_MS, TIME_ZONE } from '#shared/days.ts';
import type { EventStatus } from '#shared/features/calendar.ts';
import {
  fromWall,
  parseRule,
  readUntil,
  type Rule,
  startOfWallDay,
  toWall,
  type Wall,
  writeRule,
} from '#shared/recurrence-rule.ts';
import { instantToLocal, type LocalTime, localToInstant } from '#shared/zones.ts';
import { END_OF_TIME, lastTime } from './rule-times.ts';

/** `YYYY-MM-DDTHH:mm:ss` in the series' zone. An all-day event runs from midnight to the midnight after its last day. */
export interface Times {
  allDay: boolean;
  start: string;
  end: string;
}

export interface Details {
  title: string;
  description: string | null;
  location: string | null;
  status: EventStatus;
}

export interface Occurrence extends Details, Times {
  recurrenceId: string;
}

/** An event as iCalendar describes it. */
export interface Series extends Details, Times {
  zone: string;
  rule: string | null;
  exdates: string[];
  rdates: string[];
  overrides: Occurrence[];
}

export type StoredSeries = Series & { ruleEnd: string | null };

/** When something happens in Manila. `endDate` is the last day of what lasts all day. */
export interface ManilaTimes {
  startDate: Day;
  startTime: string | null;
  endDate: Day;
  endTime: string | null;
}

const secondsOf = (ms: number): number => ms - Math.floor(ms / 60_000) * 60_000;

export function wallToEpoch(wall: Wall, zone: string): number {
  return localToInstant(fromWall(wall).slice(0, 16) as LocalTime, zone).getTime() + secondsOf(wall);
}

export function epochToWall(epoch: number, zone: string): Wall {
  return toWall(`${instantToLocal(new Date(epoch), zone)}:00`) + secondsOf(epoch);
}

export function changeZone(local: string, from: string, to: string): string {
  return from === to ? local : fromWall(epochToWall(wallToEpoch(toWall(local), from), to));
}

export function inManila({ allDay, start, end }: Times, zone: string): ManilaTimes {
  const first = allDay ? start : changeZone(start, zone, TIME_ZONE);
  const ends = allDay ? fromWall(toWall(end) - 1000) : changeZone(end, zone, TIME_ZONE);
  const last = ends < first ? first : ends;
  return {
    startDate: first.slice(0, 10) as Day,
    startTime: allDay ? null : first.slice(11, 16),
    endDate: last.slice(0, 10) as Day,
    endTime: allDay ? null : last.slice(11, 16),
  };
}

export const ruleOf = ({ rule }: Pick<Series, 'rule'>): Rule | null => (rule ? parseRule(rule) : null);
export const lengthOf = ({ start, end }: Times): number => toWall(end) - toWall(start);
export const repeats = ({ rule, rdates }: Pick<Series, 'rule' | 'rdates'>): boolean =>
  rule !== null || rdates.length > 0;

export function detailsOf({ title, description, location, status }: Details): Details {
  return { title, description, location, status };
}

/** The occurrence that the series itself would make at this time. */
export function plainOccurrence(series: Series, wall: Wall): Occurrence {
  const start = fromWall(wall);
  const end = fromWall(Math.min(wall + lengthOf(series), toWall('9999-01-01T00:00:00')));
  return { ...detailsOf(series), allDay: series.allDay, recurrenceId: start, start, end };
}

function untilWall(until: string, { allDay, zone }: Series): Wall {
  const wall = Math.min(readUntil(until), END_OF_TIME);
  if (!until.endsWith('Z') || wall < toWall('0002-01-01T00:00:00')) return wall;
  if (!allDay) return epochToWall(wall, zone);
  // Exchange and Google give the first or the last second of a day in some zone, which they do not name.
  const midnight = startOfWallDay(wall + 1000 + DAY_MS / 2);
  return until.endsWith('59Z') ? midnight - 1000 : midnight;
}

/** The latest start that the rule allows, or null when it is endless. */
export function findRuleEnd(series: Series): string | null {
  const rule = ruleOf(series);
  if (!rule || (!rule.count && !rule.until)) return null;
  const start = toWall(series.start);
  const until = rule.until ? untilWall(rule.until, series) : END_OF_TIME;
  return fromWall(rule.count ? lastTime(rule, start, until + 1) : Math.max(start, until));
}

/** The rule, made to allow no start after `last`. */
export function ruleEndingAt(
  rule: Rule,
  last: Wall,
  { allDay, zone }: Pick<Series, 'allDay' | 'zone'>,
): string {
  const digits = fromWall(allDay ? last : wallToEpoch(last, zone)).replace(/[-:]/g, '');
  return writeRule({ ...rule, count: undefined, until: allDay ? digits.slice(0, 8) : `${digits}Z` });
}
