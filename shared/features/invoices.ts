import * as z from 'zod';
import type { Minor } from '../currency.ts';
import { amount, clearable, day, email, id, positiveAmount, requiredText, text, version } from '../fields.ts';
import type { Instalment, PlanPart } from '../instalments.ts';
import { listInput } from '../lists.ts';
import { MAX_LINES, planInput, pricedDocument } from './quotes.ts';

const INVOICE_STATUSES = ['draft', 'sent', 'paid', 'void'] as const;

export const invoiceTerms = z.object({
  /** Blank follows the client's payment terms. With instalments, the last one's day counts instead. */
  dueDate: clearable(day),
  orderReference: clearable(text(100)),
  plan: planInput.optional(),
});
export type InvoiceTerms = z.output<typeof invoiceTerms>;

export const createInvoiceInput = pricedDocument.extend(invoiceTerms.shape);
export type CreateInvoiceInput = z.output<typeof createInvoiceInput>;

/** `clientId` bills another client than the one who booked. */
export const invoiceBookingInput = invoiceTerms.extend({ bookingId: id, clientId: id.optional() });
export type InvoiceBookingInput = z.output<typeof invoiceBookingInput>;

export const invoiceQuoteInput = invoiceTerms.extend({ quoteId: id, clientId: id.optional() });
export type InvoiceQuoteInput = z.output<typeof invoiceQuoteInput>;

export const updateInvoiceInput = createInvoiceInput
  .partial()
  .extend({ id, version })
  .refine(({ lines, currency, exchangeRate }) => lines ?? !(currency ?? exchangeRate), {
    path: ['lines'],
    message: 'Give the lines too, to change the currency or its rate',
  });
export type UpdateInvoiceInput = z.output<typeof updateInvoiceInput>;

/** The same instalments as a plan, whose last part takes up any change of total. */
export function planOfInstalments(instalments: readonly Omit<Instalment, 'label'>[]): PlanPart[] {
  return instalments.map(({ dueDate, amount }, at) =>
    at === instalments.length - 1 ? { kind: 'equal', dueDate } : { kind: 'fixed', amount, dueDate },
  );
}

export const registerInvoiceInput = z.object({ id, version, registeredNumber: clearable(text(50)) });
export type RegisterInvoiceInput = z.output<typeof registerInvoiceInput>;

export const creditInvoiceInput = z.object({
  invoiceId: id,
  reason: requiredText(500),
  idempotencyKey: requiredText(200),
  lines: z
    .array(
      z.object({
        invoiceLineId: id,
        amount: positiveAmount,
        /** How much of the supplier's cost goes too, in the cost's currency. */
        cost: amount.nullish(),
      }),
    )
    .min(1, 'Enter an amount to credit on at least one line')
    .max(MAX_LINES, `Use at most ${MAX_LINES} lines`)
    .refine(
      (lines) => new Set(lines.map(({ invoiceLineId }) => invoiceLineId)).size === lines.length,
      'Name each line once',
    ),
});
export type CreditInvoiceInput = z.output<typeof creditInvoiceInput>;

export const creditNotePdfPath = (noteId: string): string => `/pdf/credit-notes/${noteId}`;

/** A blank `to` is the client's billing address. */
export const emailFields = z.object({ to: clearable(email), message: clearable(text(2000)) });
export type EmailFields = z.output<typeof emailFields>;

export const sendInvoiceInput = emailFields.extend({ id });
export type SendInvoiceInput = z.output<typeof sendInvoiceInput>;

export const statementInput = z
  .object({ clientId: id, from: day, to: day })
  .refine(({ from, to }) => from <= to, { path: ['to'], message: 'The end cannot be before the start' });
export type StatementInput = z.output<typeof statementInput>;

export const sendStatementInput = emailFields.extend({ statement: statementInput });
export type SendStatementInput = z.output<typeof sendStatementInput>;

export const statementPdfPath = ({ clientId, from, to }: StatementInput): string =>
  `/pdf/statements/${clientId}?from=${from}&to=${to}`;

export const balanceLabel = (balance: Minor): string => (balance < 0 ? 'Balance in credit' : 'Balance due');

/** For undoing a money record: voiding or rejecting it. */
export const withReason = z.object({ id, reason: requiredText(500) });
export type WithReason = z.output<typeof withReason>;

export const listInvoicesInput = listInput.extend({
  sort: z.enum(['created', 'due', 'total']).default('created'),
  /** Overdue is draft or sent, and past its due date. */
  status: z.enum([...INVOICE_STATUSES, 'overdue']).optional(),
  clientId: id.optional(),
  /** Only what was issued in this span of days. */
  from: day.optional(),
  to: day.optional(),
});
export type ListInvoicesInput = z.output<typeof listInvoicesInput>;
