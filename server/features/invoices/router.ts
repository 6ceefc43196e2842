import { needs } from '#server/platform/trpc.ts';
import { byBooking } from '#shared/features/bookings.ts';
import {
  createInvoiceInput,
  invoiceBookingInput,
  invoiceQuoteInput,
  listInvoicesInput,
  withReason,
} from '#shared/features/invoices.ts';
import { byId } from '#shared/fields.ts';
import { createInvoice, invoiceBooking, invoiceQuote } from './draft-invoice.ts';
import { issueInvoice } from './issue-invoice.ts';
import { getInvoice, invoicesOfBooking, listInvoices } from './read-invoices.ts';
import { voidInvoice } from './void-invoice.ts';

// Without finance, these reach only the caller's own bookings.
export const seesBilling = needs('finance:view', 'crm:view');
export const bills = needs('finance:create', 'crm:edit');

export const invoicesRouter = {
  list: needs('finance:view')
    .input(listInvoicesInput.prefault({}))
    .query(({ ctx, input }) => listInvoices(ctx, input)),
  get: seesBilling.input(byId).query(({ ctx, input }) => getInvoice(ctx, input.id)),
  ofBooking: seesBilling.input(byBooking).query(({ ctx, input }) => invoicesOfBooking(ctx, input.bookingId)),
  create: needs('finance:create')
    .input(createInvoiceInput)
    .mutation(({ ctx, input }) => createInvoice(ctx, input)),
  createFromBooking: bills
    .input(invoiceBookingInput)
    .mutation(({ ctx, input }) => invoiceBooking(ctx, input)),
  createFromQuote: bills.input(invoiceQuoteInput).mutation(({ ctx, input }) => invoiceQuote(ctx, input)),
  issue: bills.input(byId).mutation(({ ctx, input }) => issueInvoice(ctx, input.id)),
  void: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidInvoice(ctx, input)),
};
