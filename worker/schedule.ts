import { pruneAssistantLog } from '#server/features/assistant/conversation.ts';
import { recordStanding } from '#server/features/assistant/standing.ts';
import { runRules } from '#server/features/automation/run-rules.ts';
import { requestNightlyBackup } from '#server/features/backups/request-backup.ts';
import { runBirthdays } from '#server/features/birthdays/run-birthdays.ts';
import { completeBookings } from '#server/features/bookings/complete-bookings.ts';
import { expireContracts } from '#server/features/contracts/close-contract.ts';
import { refreshHealth } from '#server/features/health/refresh-health.ts';
import { pruneImports } from '#server/features/imports/prune-imports.ts';
import { pruneRuns, type Steps } from '#server/features/jobs/schedule-runs.ts';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { pruneAccountMail } from '#server/features/mail/prune-emails.ts';
import { pruneLooseAttachments } from '#server/features/mailbox/attachments.ts';
import { hourlyChecks, pruneNoticeMemory } from '#server/features/notices/hourly-checks.ts';
import { pruneNotifications } from '#server/features/notifications/inbox.ts';
import { expireQuotes } from '#server/features/quotes/expire-quotes.ts';
import { advanceTrips } from '#server/features/trips/advance-trips.ts';
import { pruneLinks } from '#server/features/users/links.ts';
import { pruneSessions } from '#server/features/users/sessions.ts';
import { pruneRecentCalls } from '#server/platform/http/repeated-calls.ts';
import type { Runtime } from '#server/platform/runtime.ts';
import { pruneFiles } from '#server/platform/storage/stored-files.ts';
import { pruneThrottles } from '#server/platform/throttle.ts';
import type { ScheduleName } from '#shared/features/jobs.ts';

/** In order. Each step must be safe to run twice, and must catch up after downtime. */
export const SCHEDULES: Record<ScheduleName, (runtime: Runtime) => Steps> = {
  daily: () => ({
    expireQuotes,
    expireContracts,
    advanceTrips,
    completeBookings,
    runBirthdays,
    ...loyaltySteps,
    refreshHealth,
    recordStanding,
    pruneNotifications,
    pruneNoticeMemory,
    pruneImports,
    pruneLooseAttachments,
    pruneFiles,
    pruneAccountMail,
    pruneAssistantLog,
    pruneRuns,
    requestNightlyBackup,
  }),
  hourly: (runtime) => ({
    runRules,
    ...hourlyChecks,
    pruneSessions,
    pruneLinks,
    pruneThrottles,
    pruneRecentCalls,
    maintainDatabase: () => runtime.maintainDatabase(),
  }),
};
