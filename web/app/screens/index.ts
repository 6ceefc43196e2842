import type { Screens } from './screens.ts';
import { dashboardScreens } from './dashboard.ts';
import { moreSettingsScreens, settingsScreens } from './settings.ts';
import { accountsScreens } from './accounts.ts';
import { clientsScreens } from './clients.ts';
import { salesScreens } from './sales.ts';
import { bookingsScreens } from './bookings.ts';
import { invoicesScreens } from './invoices.ts';
import { paymentsScreens } from './payments.ts';
import { mailScreens } from './mail.ts';
import { payablesScreens } from './payables.ts';
import { booksScreens } from './books.ts';
import { taxScreens } from './tax.ts';
import { openingScreens } from './opening.ts';
import { reportsScreens } from './reports.ts';
import { tripsScreens } from './trips.ts';
import { tasksScreens } from './tasks.ts';
import { calendarScreens } from './calendar.ts';
import { deadlinesScreens } from './deadlines.ts';
import { channelsScreens } from './channels.ts';
import { automationScreens } from './automation.ts';
import { jobsScreens } from './jobs.ts';
import { birthdaysScreens } from './birthdays.ts';
import { googleScreens } from './google.ts';
import { marketingScreens } from './marketing.ts';
import { loyaltyScreens } from './loyalty.ts';
import { adminScreens, overviewScreens } from './admin.ts';
import { knowledgeScreens } from './knowledge.ts';
import { assistantScreens } from './assistant.ts';
import { testModeScreens } from './test-mode.ts';
import { toolsScreens } from './tools.ts';
import { backupsScreens } from './backups.ts';

/** Tabs are shown in this order. */
export const SCREENS: Screens[] = [
  dashboardScreens,
  toolsScreens,
  settingsScreens,
  overviewScreens,
  accountsScreens,
  clientsScreens,
  salesScreens,
  bookingsScreens,
  invoicesScreens,
  paymentsScreens,
  mailScreens,
  payablesScreens,
  booksScreens,
  taxScreens,
  openingScreens,
  reportsScreens,
  tripsScreens,
  tasksScreens,
  calendarScreens,
  deadlinesScreens,
  channelsScreens,
  automationScreens,
  jobsScreens,
  birthdaysScreens,
  googleScreens,
  assistantScreens,
  marketingScreens,
  loyaltyScreens,
  adminScreens,
  knowledgeScreens,
  backupsScreens,
  testModeScreens,
  moreSettingsScreens,
];
