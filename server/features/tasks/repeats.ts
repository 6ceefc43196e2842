import { addDays, addMonths, type Day, daysBetween, dayToDate, isDay, startOfMonth } from '#shared/days.ts';
import type { Repeat } from '#shared/features/tasks.ts';

const later = (a: Day, b: Day): Day => (a > b ? a : b);
const monthNumber = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

function afterDays(step: number, first: Day, after: Day): Day {
  return addDays(first, (Math.floor(daysBetween(first, after) / step) + 1) * step);
}

/** Counted from the first day each time, so that a short month does not pull the later ones back. */
function afterMonths(step: number, first: Day, after: Day): Day {
  const months = Math.floor((monthNumber(after) - monthNumber(first)) / step) * step;
  const day = addMonths(first, months);
  return day > after ? day : addMonths(first, months + step);
}

function weekdayAfter(after: Day): Day {
  const day = addDays(after, 1);
  return [0, 6].includes(dayToDate(day).getUTCDay()) ? weekdayAfter(day) : day;
}

export interface Occurrence {
  repeat: Repeat;
  first: Day;
  planned: Day;
  due: Day;
}

/**
 * The due date of the one after this, or null past the calendar's end. Missed days and weeks are passed over, but a
 * missed month is still owed.
 */
export function nextDueDate({ repeat, first, planned, due }: Occurrence, today: Day): Day | null {
  const after = later(planned, due);
  const caughtUp = later(after, addDays(today, -1));
  const next = {
    daily: () => addDays(caughtUp, 1),
    weekdays: () => weekdayAfter(caughtUp),
    weekly: () => afterDays(7, first, caughtUp),
    fortnightly: () => afterDays(14, first, caughtUp),
    monthly: () => afterMonths(1, first, after),
    month_end: () => addDays(startOfMonth(addDays(after, 1), 1), -1),
    quarterly: () => afterMonths(3, first, after),
    yearly: () => afterMonths(12, first, after),
  }[repeat]();
  return isDay(next) ? next : null;
}
