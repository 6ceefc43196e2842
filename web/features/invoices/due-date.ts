import { addDays, type Day, manilaDay } from '#shared/days.ts';

const DAYS_TO_PAY = 7;

/** A week from today, or the day of departure when that comes sooner. */
export function suggestDueDate(departure?: Day | null): Day {
  const today = manilaDay(new Date());
  const usual = addDays(today, DAYS_TO_PAY);
  return departure && departure >= today && departure < usual ? departure : usual;
}
