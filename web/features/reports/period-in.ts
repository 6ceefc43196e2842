import { type Day, isDay } from '#shared/days.ts';
import { type Period, periodAround } from '#shared/features/reports.ts';

/** A day in the address that is no day, or a first day after the last, gives way to this year so far. */
export function periodIn(params: URLSearchParams, today: Day): Period {
  const [from, last] = [params.get('from') ?? '', params.get('to') ?? ''];
  const to = isDay(last) ? last : today;
  return { from: isDay(from) && from <= to ? from : periodAround(to, 'year').from, to };
}
