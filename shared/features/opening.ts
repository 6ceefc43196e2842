import * as z from 'zod';
import { BASE_CURRENCY, formatAmount, MAX_AMOUNT } from '../currency.ts';
import { currency, day, id, positiveAmount, rate, requiredText, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { recordPaymentInput } from './payments.ts';

export const OPENING_KINDS = ['account', 'invoice', 'deposit', 'payable'] as const;
export type OpeningKind = (typeof OPENING_KINDS)[number];

export const OPENING_PATH = '/finance?tab=books&subtab=opening';

export const setStartDayInput = z.object({ startDay: day, version });
export type SetStartDayInput = z.output<typeof setStartDayInput>;

const once = z.object({ idempotencyKey: requiredText(180) });
const money = once.extend({
  amount: positiveAmount,
  currency: currency.default(BASE_CURRENCY),
  exchangeRate: rate.nullish(),
});

export const openAccountInput = once.extend({
  cashAccountId: id,
  /** Below zero when overdrawn. */
  amount: z
    .int('Enter an amount, such as 1,250.50')
    .refine((value) => Math.abs(value) <= MAX_AMOUNT, `Enter at most ${formatAmount(MAX_AMOUNT)}`)
    .refine((value) => value !== 0, 'An empty account needs no opening balance'),
});
export type OpenAccountInput = z.output<typeof openAccountInput>;

export const openInvoiceInput = money.extend({
  clientId: id,
  number: requiredText(30)
    .regex(/^[a-z\d][a-z\d ._#/-]*$/i, 'Use letters, digits, spaces and . _ # / -')
    .refine((value) => !/^TEST-/i.test(value), 'Numbers that begin with TEST- are kept for test mode'),
  issueDate: day,
  dueDate: day,
  description: requiredText(500),
});
export type OpenInvoiceInput = z.output<typeof openInvoiceInput>;

export const openDepositInput = money.extend({
  clientId: id,
  bookingId: id.nullish(),
  date: day,
  method: recordPaymentInput.shape.method,
  description: recordPaymentInput.shape.description,
});
export type OpenDepositInput = z.output<typeof openDepositInput>;

export const openPayableInput = money.extend({
  supplierId: id,
  description: requiredText(500),
  dueDate: day,
});
export type OpenPayableInput = z.output<typeof openPayableInput>;

export const listOpeningInput = listInput.omit({ search: true }).extend({ kind: z.enum(OPENING_KINDS) });
export type ListOpeningInput = z.output<typeof listOpeningInput>;
