import * as z from 'zod';
import { amount, clearable, currency, day, id, positiveAmount, rate, requiredText, text } from '../fields.ts';
import { listInput } from '../lists.ts';
import { emailFields } from './invoices.ts';

const PAYMENT_METHODS = ['cash', 'bank_transfer', 'cheque', 'card', 'gcash', 'maya'] as const;
const PAYMENT_STATUSES = ['awaiting_verification', 'verified', 'rejected', 'void'] as const;
const MAX_ALLOCATIONS = 100;

export const MAX_PAYMENT_FILES = 10;
export const MAX_PAYMENT_FILE_BYTES = 10 * 1024 * 1024;
export const PAYMENT_FILE_RULE = 'Choose a photo or a PDF of at most 10 MB';
export const FILE_KIND_LABELS = { proof: 'Proof of payment', form_2307: 'Form 2307' };

export const paymentFilesPath = (paymentId: string): string => `/files/payments/${paymentId}`;
export const paymentFilePath = (id: string): string => `/files/payment-files/${id}`;
export const receiptPath = (paymentId: string): string => `/pdf/receipts/${paymentId}`;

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
  /** Makes it a deposit on this booking, up to the booking's balance. */
  bookingId: clearable(id),
  /** The account that takes this method, unless given. */
  cashAccountId: clearable(id),
  /** The part of the amount that a bank or card company kept. */
  fee: amount.nullish(),
  /** On top of the amount. It settles like money. */
  taxWithheld: amount.nullish(),
  /** That of its invoices or booking, unless given. */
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
  show: z.enum(['credit', 'deposits', 'refunded', 'missing_2307']).optional(),
  clientId: id.optional(),
  from: day.optional(),
  to: day.optional(),
});
export type ListPaymentsInput = z.output<typeof listPaymentsInput>;

export const applyCreditInput = z.object({
  invoiceId: id,
  /** In the invoice's currency. */
  amount: positiveAmount,
  /** The oldest credit goes first, unless one payment's is asked for. */
  paymentId: clearable(id),
  idempotencyKey: requiredText(200),
});
export type ApplyCreditInput = z.output<typeof applyCreditInput>;

export const refundInput = z.object({
  paymentId: id,
  /** In the payment's currency. */
  amount: positiveAmount,
  reason: requiredText(500),
  idempotencyKey: requiredText(200),
  /** Without it, the refund comes out of the payment's credit, then its deposit, then its latest invoices. */
  invoiceId: clearable(id),
  /** Credits the invoices by as much, so that the client does not owe it again. */
  creditNote: z.boolean().optional(),
  /** The payment's own, unless given. */
  cashAccountId: clearable(id),
  exchangeRate: clearable(rate),
  date: clearable(day),
});
export type RefundInput = z.output<typeof refundInput>;

export const referenceInput = z.object({ reference: requiredText(100) });
export const fileKindInput = z.object({ kind: z.enum(['proof', 'form_2307']).default('proof') });

/** To the client's billing address, unless another is given. */
export const sendReceiptInput = emailFields.extend({ id });
export type SendReceiptInput = z.output<typeof sendReceiptInput>;
