import type { Context } from '#server/platform/context.ts';
import { birthdays } from './birthdays.ts';
import { bookingDeadlines } from './booking-deadlines.ts';
import { dueTasks } from './due-tasks.ts';
import { expiringQuotes } from './expiring-quotes.ts';
import { overdueInvoices } from './overdue-invoices.ts';

const CHECKS = {
  checkDeadlines: bookingDeadlines,
  checkTasks: dueTasks,
  checkQuotes: expiringQuotes,
  checkInvoices: overdueInvoices,
  checkBirthdays: birthdays,
};

/** A step each, so that one that fails silences no other. */
export const hourlyChecks = Object.fromEntries(
  Object.entries(CHECKS).map(([name, { tell }]) => [name, tell]),
);

export async function pruneNoticeMemory(ctx: Context): Promise<void> {
  for (const { forget } of Object.values(CHECKS)) await forget(ctx);
}
