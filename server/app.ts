import type { Caller } from './features/assistant/caller.ts';
import { findSession } from './features/users/sessions.ts';
import type { Mount } from './mounts/mount.ts';
import { accountsMount } from './mounts/accounts.ts';
import { settingsMount } from './mounts/settings.ts';
import { notificationsMount } from './mounts/notifications.ts';
import { mailMount } from './mounts/mail.ts';
import { clientsMount } from './mounts/clients.ts';
import { salesMount } from './mounts/sales.ts';
import { bookingsMount } from './mounts/bookings.ts';
import { invoicesMount } from './mounts/invoices.ts';
import { paymentsMount } from './mounts/payments.ts';
import { dashboardMount } from './mounts/dashboard.ts';
import { jobsMount } from './mounts/jobs.ts';
import { payablesMount } from './mounts/payables.ts';
import { booksMount } from './mounts/books.ts';
import { taxMount } from './mounts/tax.ts';
import { openingMount } from './mounts/opening.ts';
import { reportsMount } from './mounts/reports.ts';
import { cancellationMount } from './mounts/cancellation.ts';
import { tripsMount } from './mounts/trips.ts';
import { tasksMount } from './mounts/tasks.ts';
import { calendarMount } from './mounts/calendar.ts';
import { deadlinesMount } from './mounts/deadlines.ts';
import { calendarFilesMount } from './mounts/calendar-files.ts';
import { channelsMount } from './mounts/channels.ts';
import { automationMount } from './mounts/automation.ts';
import { birthdaysMount } from './mounts/birthdays.ts';
import { googleMount } from './mounts/google.ts';
import { googleCalendarMount } from './mounts/google-calendar.ts';
import { marketingMount } from './mounts/marketing.ts';
import { loyaltyMount } from './mounts/loyalty.ts';
import { adminMount } from './mounts/admin.ts';
import { knowledgeMount } from './mounts/knowledge.ts';
import { mountAssistant } from './mounts/assistant.ts';
import { testModeMount } from './mounts/test-mode.ts';
import { toolsMount } from './mounts/tools.ts';
import { backupsMount } from './mounts/backups.ts';
import type { EventHandler } from './platform/events.ts';
import type { RequestContext } from './platform/http/guards.ts';
import type { HttpApp } from './platform/http/server.ts';
import { router } from './platform/trpc.ts';

/** The assistant's tools come in through the same guards as a browser does. */
function openCaller(ctx: RequestContext): Caller {
  return appRouter.createCaller(ctx);
}
const assistantMount = mountAssistant(openCaller);

const appRouter = router({
  ...accountsMount.procedures,
  ...settingsMount.procedures,
  ...notificationsMount.procedures,
  ...mailMount.procedures,
  ...clientsMount.procedures,
  ...salesMount.procedures,
  ...bookingsMount.procedures,
  ...invoicesMount.procedures,
  ...paymentsMount.procedures,
  ...dashboardMount.procedures,
  ...jobsMount.procedures,
  ...payablesMount.procedures,
  ...booksMount.procedures,
  ...taxMount.procedures,
  ...openingMount.procedures,
  ...reportsMount.procedures,
  ...cancellationMount.procedures,
  ...tripsMount.procedures,
  ...tasksMount.procedures,
  ...calendarMount.procedures,
  ...deadlinesMount.procedures,
  ...calendarFilesMount.procedures,
  ...channelsMount.procedures,
  ...automationMount.procedures,
  ...birthdaysMount.procedures,
  ...googleMount.procedures,
  ...googleCalendarMount.procedures,
  ...marketingMount.procedures,
  ...loyaltyMount.procedures,
  ...adminMount.procedures,
  ...knowledgeMount.procedures,
  ...assistantMount.procedures,
  ...testModeMount.procedures,
  ...toolsMount.procedures,
  ...backupsMount.procedures,
});
export type AppRouter = typeof appRouter;

const mounts: Mount[] = [
  accountsMount,
  settingsMount,
  notificationsMount,
  mailMount,
  clientsMount,
  salesMount,
  bookingsMount,
  invoicesMount,
  paymentsMount,
  dashboardMount,
  jobsMount,
  payablesMount,
  booksMount,
  taxMount,
  openingMount,
  reportsMount,
  cancellationMount,
  tripsMount,
  tasksMount,
  calendarMount,
  deadlinesMount,
  calendarFilesMount,
  channelsMount,
  automationMount,
  birthdaysMount,
  googleMount,
  googleCalendarMount,
  marketingMount,
  loyaltyMount,
  adminMount,
  knowledgeMount,
  assistantMount,
  testModeMount,
  toolsMount,
  backupsMount,
];

export const eventHandlers: EventHandler[] = mounts.flatMap(({ handlers }) => handlers);

export const httpApp: HttpApp = {
  router: appRouter,
  routes: mounts.flatMap(({ routes }) => routes),
  findSession,
};
