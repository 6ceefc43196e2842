import type { Day } from '#shared/days.ts';
import { type Period, periodAround } from '#shared/features/reports.ts';

const TREND_MONTHS = 6;

/** The months of a trend, in order: those up to this day's, or those from it onwards. */
export function trendMonths(day: Day, looking: 'back' | 'ahead'): Period[] {
  const first = looking === 'back' ? 1 - TREND_MONTHS : 0;
  return Array.from({ length: TREND_MONTHS }, (_, index) => periodAround(day, 'month', first + index));
}
