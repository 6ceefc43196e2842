import { addDays, type Day, daysBetween, dayToDate, isDay } from '#shared/days.ts';

const MONTHS = ['JAN', 'FEB', 'MAR', 'APR', 'MAY', 'JUN', 'JUL', 'AUG', 'SEP', 'OCT', 'NOV', 'DEC'];
// Far enough to reach the next 29 February.
const YEARS_AHEAD = 8;
const LONGEST_STAY_DAYS = 180;

function inYear(printed: string, year: number): Day | undefined {
  const month = String(MONTHS.indexOf(printed.slice(-3)) + 1).padStart(2, '0');
  const day = `${year}-${month}-${printed.slice(0, -3).padStart(2, '0')}`;
  return isDay(day) ? day : undefined;
}

const yearOf = (day: Day): number => Number(day.slice(0, 4));

/** The first `23OCT` on or after a day. */
export function nextToCome(printed: string, from: Day): Day | undefined {
  for (let ahead = 0; ahead <= YEARS_AHEAD; ahead++) {
    const day = inYear(printed, yearOf(from) + ahead);
    if (day && day >= from) return day;
  }
  return undefined;
}

/** Monday is 1. */
export function weekdayOf(day: Day): number {
  return dayToDate(day).getUTCDay() || 7;
}

/**
 * A display prints no year. It is the one that fits the weekday, from last year's to the one after next; else the next
 * to come. A flight soon after the one before it stays in that journey, even when today falls between them.
 */
export function departureDay(
  { date, weekday }: { date: string; weekday: number | undefined },
  today: Day,
  previous: Day | undefined,
): Day | undefined {
  // Eastward over the date line, a connection may leave on the day before.
  const onward = previous && nextToCome(date, addDays(previous, -1));
  const follows = previous && onward && daysBetween(previous, onward) <= LONGEST_STAY_DAYS;
  const next = follows ? onward : nextToCome(date, today);
  if (!next) return undefined;
  const nearby = [next, inYear(date, yearOf(next) - 1), inYear(date, yearOf(next) + 1)];
  return nearby.find((day) => day && weekdayOf(day) === weekday) ?? next;
}
