import type { ScheduleName } from '#shared/features/jobs.ts';
import { DAY_MS, HOUR_MS, manilaDay, startOfManilaDay } from '#shared/days.ts';

interface Timing {
  /** Cron, in Manila time. */
  pattern: string;
  everyMs: number;
  /** The start of the day or hour that a moment is in. If nothing has run since, the run was missed. */
  periodStart(now: Date): Date;
}

export const TIMINGS: Record<ScheduleName, Timing> = {
  daily: { pattern: '0 0 * * *', everyMs: DAY_MS, periodStart: (now) => startOfManilaDay(manilaDay(now)) },
  hourly: {
    pattern: '0 * * * *',
    everyMs: HOUR_MS,
    periodStart: (now) => new Date(now.getTime() - (now.getTime() % HOUR_MS)),
  },
};
