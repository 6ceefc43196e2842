import { completeBookings } from '#server/features/bookings/complete-bookings.ts';
import { expireContracts } from '#server/features/contracts/close-contract.ts';
import { refreshHealth } from '#server/features/health/refresh-health.ts';
import { pruneImports } from '#server/features/imports/prune-imports.ts';
import { pruneRuns, type ScheduleName, type Steps } from '#server/features/jobs/schedule-runs.ts';
import { pruneAccountMail } from '#server/features/mail/prune-emails.ts';
import { pruneNotifications } from '#server/features/notifications/inbox.ts';
import { expireQuotes } from '#server/features/quotes/expire-quotes.ts';
import { advanceTrips } from '#server/features/trips/advance-trips.ts';
import { pruneLinks } from '#server/features/users/links.ts';
import { pruneSessions } from '#server/features/users/sessions.ts';
import type { Runtime } from '#server/platform/runtime.ts';
import { pruneFiles } from '#server/platform/storage/stored-files.ts';
import { pruneThrottles } from '#server/platform/throttle.ts';
import { HOUR_MS, manilaDay, startOfManilaDay } from '#shared/days.ts';

interface Schedule {
  /** Cron, in Manila time. */
  pattern: string;
  /** The start of the day or hour that a moment is in. If nothing has run since, the run was missed. */
  periodStart(now: Date): Date;
  /** In order. Each must be safe to run twice, and must catch up after downtime. */
  steps(runtime: Runtime): Steps;
}

export const SCHEDULES: Record<ScheduleName, Schedule> = {
  daily: {
    pattern: '0 0 * * *',
    periodStart: (now) => startOfManilaDay(manilaDay(now)),
    steps: () => ({
      expireQuotes,
      expireContracts,
      advanceTrips,
      completeBookings,
      refreshHealth,
      pruneNotifications,
      pruneImports,
      pruneFiles,
      pruneAccountMail,
      pruneRuns,
    }),
  },
  hourly: {
    pattern: '0 * * * *',
    periodStart: (now) => new Date(now.getTime() - (now.getTime() % HOUR_MS)),
    steps: (runtime) => ({
      pruneSessions,
      pruneLinks,
      pruneThrottles,
      maintainDatabase: () => runtime.maintainDatabase(),
    }),
  },
};
