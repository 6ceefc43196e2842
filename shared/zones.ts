import { type Day, DAY_MS, formatDay, type Instant, MINUTE_MS } from './days.ts';

/** What a clock on the wall shows, `YYYY-MM-DDTHH:mm`. With a zone it names a moment. */
export type LocalTime = `${Day}T${string}`;

const clocks = new Map<string, Intl.DateTimeFormat>();

function clockIn(zone: string): Intl.DateTimeFormat {
  // Zone names ignore case, so this keeps the cache as small as the list of zones.
  const key = zone.toLowerCase();
  const clock =
    clocks.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  clocks.set(key, clock);
  return clock;
}

/** True for an IANA name, such as `Asia/Tokyo`. */
export function isZone(text: string): boolean {
  if (!/^[a-z][\w+/-]{1,63}$/i.test(text)) return false;
  try {
    clockIn(text);
    return true;
  } catch {
    return false;
  }
}

function offsetAt(epochMs: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(clockIn(zone).format(epochMs)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/** A time that happens twice, as clocks go back, is the first. One that clocks skip moves forward with them. */
export function localToInstant(local: LocalTime, zone: string): Date {
  const wall = Date.parse(`${local}:00Z`);
  const offsets = [offsetAt(wall - DAY_MS, zone), offsetAt(wall + DAY_MS, zone)] as const;
  return new Date(wall - (offsets.find((offset) => offsetAt(wall - offset, zone) === offset) ?? offsets[0]));
}

export function instantToLocal(instant: Date | Instant, zone: string): LocalTime {
  const epochMs = new Date(instant).getTime();
  return new Date(epochMs + offsetAt(epochMs, zone)).toISOString().slice(0, 16) as LocalTime;
}

export function localDay(local: LocalTime): Day {
  return local.slice(0, 10) as Day;
}

/** `22:00`. */
export function localClock(local: LocalTime): string {
  return local.slice(11);
}

/** `Mar 20, 2027 22:00`. */
export function formatLocalTime(local: LocalTime): string {
  return `${formatDay(localDay(local))} ${localClock(local)}`;
}

/** The time that really passes. It is negative when the end comes first. */
export function minutesBetween(start: LocalTime, startZone: string, end: LocalTime, endZone: string): number {
  return (localToInstant(end, endZone).getTime() - localToInstant(start, startZone).getTime()) / MINUTE_MS;
}

/** `13h`, `2h 05m` or `45m`. */
export function formatDuration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (hours === 0) return `${rest}m`;
  return rest === 0 ? `${hours}h` : `${hours}h ${String(rest).padStart(2, '0')}m`;
}
