import * as z from 'zod';
import { formatAmount, MAX_AMOUNT } from '../currency.ts';
import { addDays, type Day, dayToDate, startOfMonth } from '../days.ts';
import { amount, clearable, day, id, requiredText, text } from '../fields.ts';
import { booksLink, MAX_ACCOUNTS } from './cash.ts';

export const closingLink = (month: Day): string => `${booksLink('closing')}&month=${month}`;

export const lastDayOf = (month: Day): Day => addDays(startOfMonth(month, 1), -1);

/** `November 2026`. */
export const monthName = (month: Day): string =>
  dayToDate(month).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Any day stands for its month. */
export const byMonth = z.object({ month: day.transform((value) => startOfMonth(value)) });

/** Below zero for an overdraft. */
export const statementBalance = z
  .int('Enter an amount, such as 1,250.50')
  .refine((value) => amount.safeParse(Math.abs(value)).success, `Enter at most ${formatAmount(MAX_AMOUNT)}`);

export const closeMonthInput = byMonth.extend({
  statements: z
    .array(z.object({ cashAccountId: id, balance: statementBalance }))
    .max(MAX_ACCOUNTS)
    .default([]),
  note: clearable(text(500)),
});
export type CloseMonthInput = z.output<typeof closeMonthInput>;

export const reopenMonthInput = byMonth.extend({ reason: requiredText(500) });
export type ReopenMonthInput = z.output<typeof reopenMonthInput>;
