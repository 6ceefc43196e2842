/** A calendar day, `YYYY-MM-DD`. It has no time zone, so it sorts and compares as text. */
export type Day = `${number}-${number}-${number}`;

/** A day, or `--MM-DD` when the year is not known. */
export type Birthday = Day | `--${number}-${number}`;

/** A moment as it travels on the wire: ISO 8601 in UTC. On the server it is a `Date`. */
export type Instant = string;

export const TIME_ZONE = 'Asia/Manila';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// The Philippines has kept UTC+8 all year since 1990.
const MANILA_OFFSET_MS = 8 * HOUR_MS;
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** Midnight UTC, which is how a `date` column is given to and read from the database. */
export function dayToDate(day: Day): Date;
export function dayToDate(day: Day | null | undefined): Date | null;
export function dayToDate(day: Day | null | undefined): Date | null {
  return day ? new Date(`${day}T00:00:00Z`) : null;
}

export function dateToDay(date: Date): Day;
export function dateToDay(date: Date | null): Day | null;
export function dateToDay(date: Date | null): Day | null {
  return date && (date.toISOString().slice(0, 10) as Day);
}

/** True for a real day in the years 1900 to 2199. */
export function isDay(text: string): text is Day {
  if (!/^(19|20|21)\d\d-\d\d-\d\d$/.test(text)) return false;
  const date = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && dateToDay(date) === text;
}

export function isBirthday(text: string): text is Birthday {
  // 2000 is a leap year, so --02-29 passes.
  return isDay(text.startsWith('--') ? `2000${text.slice(1)}` : text);
}

function manilaWallClock(instant: Date | Instant): Date {
  return new Date(new Date(instant).getTime() + MANILA_OFFSET_MS);
}

export function manilaDay(instant: Date | Instant): Day {
  return dateToDay(manilaWallClock(instant));
}

export function startOfManilaDay(day: Day): Date {
  return new Date(dayToDate(day).getTime() - MANILA_OFFSET_MS);
}

export function addDays(day: Day, days: number): Day {
  return dateToDay(new Date(dayToDate(day).getTime() + days * DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return (dayToDate(to).getTime() - dayToDate(from).getTime()) / DAY_MS;
}

/** The first day of this day's month, or of a month before or after it. */
export function startOfMonth(day: Day, monthsLater = 0): Day {
  const date = dayToDate(day);
  return dateToDay(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater, 1)));
}

/** The same day of another month, or that month's last day when it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const sameDay = addDays(startOfMonth(day, months), Number(day.slice(-2)) - 1);
  const lastDay = addDays(startOfMonth(day, months + 1), -1);
  return sameDay < lastDay ? sameDay : lastDay;
}

/** `May 01, 1990`, or `May 01` for a birthday with no year. */
export function formatDay(day: Day | Birthday): string {
  const monthAndDay = `${MONTHS[Number(day.slice(-5, -3)) - 1]} ${day.slice(-2)}`;
  return day.startsWith('--') ? monthAndDay : `${monthAndDay}, ${day.slice(0, 4)}`;
}

/** `00:30`, in Manila. */
export function formatTime(instant: Date | Instant): string {
  return manilaWallClock(instant).toISOString().slice(11, 16);
}

/** `Mar 02, 2027 00:30`, in Manila. */
export function formatInstant(instant: Date | Instant): string {
  return `${formatDay(manilaDay(instant))} ${formatTime(instant)}`;
}

/** A filter on a `date` column for the days from `from` to `to`, both included. Either may be open. */
export function daySpan({ from, to }: { from?: Day; to?: Day }): { gte?: Date; lte?: Date } {
  return { gte: dayToDate(from) ?? undefined, lte: dayToDate(to) ?? undefined };
}
