import * as z from 'zod';
import { needs } from '#server/platform/trpc.ts';
import { byBooking } from '#shared/features/bookings.ts';
import {
  createInvoiceInput,
  creditInvoiceInput,
  invoiceBookingInput,
  invoiceQuoteInput,
  listInvoicesInput,
  registerInvoiceInput,
  sendInvoiceInput,
  sendStatementInput,
  statementInput,
  updateInvoiceInput,
  withReason,
} from '#shared/features/invoices.ts';
import { byId, id } from '#shared/fields.ts';
import { creditInvoice } from './credit-invoice.ts';
import { createInvoice, invoiceBooking, invoiceQuote } from './draft-invoice.ts';
import { registerInvoice, updateInvoice } from './edit-invoice.ts';
import { billingRecipient } from './email-document.ts';
import { issueInvoice } from './issue-invoice.ts';
import { getInvoice, invoicesOfBooking, listInvoices } from './read-invoices.ts';
import { sendCreditNote } from './send-credit-note.ts';
import { remindInvoice, sendInvoice } from './send-invoice.ts';
import { sendStatement } from './send-statement.ts';
import { getStatement } from './statement.ts';
import { voidCreditNote } from './void-credit-note.ts';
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
  update: needs('finance:create', 'finance:edit', 'crm:edit')
    .input(updateInvoiceInput)
    .mutation(({ ctx, input }) => updateInvoice(ctx, input)),
  register: needs('finance:edit')
    .input(registerInvoiceInput)
    .mutation(({ ctx, input }) => registerInvoice(ctx, input)),
  recipient: bills
    .input(z.object({ clientId: id }))
    .query(({ ctx, input }) => billingRecipient(ctx, input.clientId)),
  send: bills.input(sendInvoiceInput).mutation(({ ctx, input }) => sendInvoice(ctx, input)),
  remind: bills.input(sendInvoiceInput).mutation(({ ctx, input }) => remindInvoice(ctx, input)),
  credit: needs('finance:create')
    .input(creditInvoiceInput)
    .mutation(({ ctx, input }) => creditInvoice(ctx, input)),
  sendCredit: bills.input(sendInvoiceInput).mutation(({ ctx, input }) => sendCreditNote(ctx, input)),
  voidCredit: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidCreditNote(ctx, input)),
  statement: needs('finance:view')
    .input(statementInput)
    .query(({ ctx, input }) => getStatement(ctx, input)),
  sendStatement: needs('finance:create')
    .input(sendStatementInput)
    .mutation(({ ctx, input }) => sendStatement(ctx, input)),
  void: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidInvoice(ctx, input)),
};
