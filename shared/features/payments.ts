import * as z from 'zod';
import { clearable, currency, day, id, positiveAmount, rate, requiredText, text } from '../fields.ts';
import { listInput } from '../lists.ts';

const PAYMENT_METHODS = ['cash', 'bank_transfer', 'cheque', 'card', 'gcash', 'maya'] as const;
const PAYMENT_STATUSES = ['awaiting_verification', 'verified', 'rejected', 'void'] as const;
const MAX_ALLOCATIONS = 100;

export const METHOD_LABELS: Record<(typeof PAYMENT_METHODS)[number], string> = {
  cash: 'Cash',
  bank_transfer: 'Bank transfer',
  cheque: 'Cheque',
  card: 'Card',
  gcash: 'GCash',
  maya: 'Maya',
};

export const recordPaymentInput = z.object({
  clientId: id,
  amount: positiveAmount,
  method: z.enum(PAYMENT_METHODS, 'Choose how it was paid'),
  idempotencyKey: requiredText(200),
  /** Each amount is in its invoice's currency. What is left over is the client's credit. */
  allocations: z
    .array(z.object({ invoiceId: id, amount: positiveAmount }))
    .max(MAX_ALLOCATIONS, `Pay at most ${MAX_ALLOCATIONS} invoices at a time`)
    .refine(
      (all) => new Set(all.map(({ invoiceId }) => invoiceId)).size === all.length,
      'List each invoice once',
    )
    .default([]),
  /** That of its invoices, unless given. */
  currency: currency.optional(),
  /** The day's rate for the foreign currency: the payment's own or, for a payment in pesos, its invoices'. */
  exchangeRate: clearable(rate),
  /** Today, unless given. */
  date: clearable(day),
  reference: clearable(text(100)),
  description: clearable(text(500)),
});
export type RecordPaymentInput = z.output<typeof recordPaymentInput>;

export const listPaymentsInput = listInput.extend({
  sort: z.enum(['date', 'amount']).default('date'),
  status: z.enum(PAYMENT_STATUSES).optional(),
  method: z.enum(PAYMENT_METHODS).optional(),
  clientId: id.optional(),
  from: day.optional(),
  to: day.optional(),
});
export type ListPaymentsInput = z.output<typeof listPaymentsInput>;
