import * as z from 'zod';
import { day, id, requiredText } from '../fields.ts';
import { listInput } from '../lists.ts';
import { pricedDocument } from './quotes.ts';

const INVOICE_STATUSES = ['draft', 'sent', 'paid', 'void'] as const;

export const createInvoiceInput = pricedDocument.extend({ dueDate: day });
export type CreateInvoiceInput = z.output<typeof createInvoiceInput>;

export const invoiceBookingInput = z.object({ bookingId: id, dueDate: day });
export type InvoiceBookingInput = z.output<typeof invoiceBookingInput>;

export const invoiceQuoteInput = z.object({ quoteId: id, dueDate: day });
export type InvoiceQuoteInput = z.output<typeof invoiceQuoteInput>;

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
