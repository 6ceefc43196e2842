import { addDays, type Day, isDay } from '#shared/days.ts';

/** The birthdays, as MMDD, that are kept from this day to `days` later. February 29 is kept on the 28th in other years. */
export function birthdayKeys(from: Day, days: number): number[] {
  return Array.from({ length: days + 1 }, (_, offset) => addDays(from, offset)).flatMap((day) => {
    const key = Number(day.slice(5).replace('-', ''));
    return key === 228 && !isDay(`${day.slice(0, 4)}-02-29`) ? [228, 229] : [key];
  });
}
