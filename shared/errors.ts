import { generalErrors } from './errors/general.ts';
import { accountsErrors } from './errors/accounts.ts';
import { paymentsErrors } from './errors/payments.ts';
import { salesErrors } from './errors/sales.ts';
import { clientsErrors } from './errors/clients.ts';
import { contractsErrors } from './errors/contracts.ts';
import { mailErrors } from './errors/mail.ts';
import { filesErrors } from './errors/files.ts';
import { invoicesErrors } from './errors/invoices.ts';
import { payablesErrors } from './errors/payables.ts';
import { booksErrors } from './errors/books.ts';
import { taxErrors } from './errors/tax.ts';
import { openingErrors } from './errors/opening.ts';
import { bookingsErrors } from './errors/bookings.ts';
import { cancellationErrors } from './errors/cancellation.ts';
import { tripsErrors } from './errors/trips.ts';
import { tasksErrors } from './errors/tasks.ts';
import { calendarErrors } from './errors/calendar.ts';
import { calendarFilesErrors } from './errors/calendar-files.ts';
import { channelsErrors } from './errors/channels.ts';
import { automationErrors } from './errors/automation.ts';
import { googleErrors } from './errors/google.ts';
import { googleCalendarErrors } from './errors/google-calendar.ts';
import { marketingErrors } from './errors/marketing.ts';
import { loyaltyErrors } from './errors/loyalty.ts';
import { assistantErrors } from './errors/assistant.ts';
import { testModeErrors } from './errors/test-mode.ts';
import { backupsErrors } from './errors/backups.ts';

/** Every way that Lakbay says no. */
export const ERRORS = {
  ...generalErrors,
  ...accountsErrors,
  ...paymentsErrors,
  ...salesErrors,
  ...clientsErrors,
  ...contractsErrors,
  ...mailErrors,
  ...filesErrors,
  ...invoicesErrors,
  ...payablesErrors,
  ...booksErrors,
  ...taxErrors,
  ...openingErrors,
  ...bookingsErrors,
  ...cancellationErrors,
  ...tripsErrors,
  ...tasksErrors,
  ...calendarErrors,
  ...calendarFilesErrors,
  ...channelsErrors,
  ...automationErrors,
  ...googleErrors,
  ...googleCalendarErrors,
  ...marketingErrors,
  ...loyaltyErrors,
  ...assistantErrors,
  ...testModeErrors,
  ...backupsErrors,
};

export type ErrorCode = keyof typeof ERRORS;

/** Messages to show beside fields, by dotted path such as `lines.0.unitPrice`. */
export type FieldErrors = Record<string, string>;

/** What a failed call carries in `error.data`, beside tRPC's own `code` and `httpStatus`. */
export interface ErrorDetails {
  reason: ErrorCode;
  fields: FieldErrors;
  requestId: string;
}
