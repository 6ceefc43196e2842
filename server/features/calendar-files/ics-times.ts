import { DAY_MS, isDay, TIME_ZONE } from '#shared/days.ts';
import { fromWall, startOfWallDay, toWall } from '#shared/recurrence-rule.ts';
import { changeZone, epochToWall, type Series, wallToEpoch } from '../calendar/series.ts';
import { type Property, Unreadable } from './ics-components.ts';
import type { ZoneFinder } from './ics-zones.ts';

export interface FileTime {
  /** `YYYY-MM-DDTHH:mm:ss`. */
  wall: string;
  /** Null for a date, or for a time that names no zone. */
  zone: string | null;
  isDate: boolean;
}

const TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:T([01]\d|2[0-3]):?([0-5]\d):?([0-5]\d)?(Z)?|Z)?$/;
const DURATION = /^\+?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?$/;

export function readTime({ value, parameters }: Property, findZone: ZoneFinder): FileTime {
  const [, year, month, date, hour, minute, second = '00', isUtc] =
    TIME.exec(value.trim().toUpperCase()) ?? [];
  const day = `${year}-${month}-${date}`;
  if (!isDay(day)) throw new Unreadable(`"${value.slice(0, 40)}" is not a date between 1900 and 2199.`);
  if (!hour || parameters.get('VALUE')?.toUpperCase() === 'DATE')
    return { wall: `${day}T00:00:00`, zone: null, isDate: true };
  const named = parameters.get('TZID');
  const zone = isUtc ? 'UTC' : named ? findZone(named) : null;
  return { wall: `${day}T${hour}:${minute}:${second}`, zone, isDate: false };
}

export function instantOf({ wall, zone }: FileTime): Date {
  return new Date(wallToEpoch(toWall(wall), zone ?? TIME_ZONE));
}

/** What the clocks of `zone` show at that time. A time with no zone is taken to be theirs already. */
export const wallIn = (time: FileTime, zone: string): string =>
  changeZone(time.wall, time.zone ?? zone, zone);

export const midnightOf = (wall: string): string => `${wall.slice(0, 10)}T00:00:00`;

/** The occurrence that a time names, even when it is a date and the series has times, or the reverse. */
export function occurrenceAt(time: FileTime, series: Pick<Series, 'allDay' | 'zone' | 'start'>): string {
  if (!series.allDay)
    return time.isDate ? time.wall.slice(0, 10) + series.start.slice(10) : wallIn(time, series.zone);
  // Exchange gives an all-day occurrence as some zone's midnight, in UTC.
  return time.zone === 'UTC'
    ? fromWall(startOfWallDay(toWall(time.wall) + DAY_MS / 2))
    : midnightOf(time.wall);
}

/** Days and weeks follow the calendar, and hours follow the time that really passes. */
export function afterDuration(start: FileTime, duration: string): FileTime {
  const parts = DURATION.exec(duration);
  if (!parts) throw new Unreadable(`Its length, "${duration.slice(0, 40)}", cannot be read.`);
  const [, weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = parts;
  const zone = start.zone ?? TIME_ZONE;
  const wall = toWall(start.wall) + (Number(weeks) * 7 + Number(days)) * DAY_MS;
  const passed = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return { ...start, wall: fromWall(epochToWall(wallToEpoch(wall, zone) + passed, zone)) };
}
