import * as z from 'zod';
import { type Currency, formatMoney } from '#shared/currency.ts';
import { formatInstant } from '#shared/days.ts';
import { listBookingsInput } from '#shared/features/bookings.ts';
import { listInvoicesInput } from '#shared/features/invoices.ts';
import { listQuotesInput } from '#shared/features/quotes.ts';
import { id, text } from '#shared/fields.ts';
import type { OwedInstalment } from '#shared/instalments.ts';
import { linkTo } from '#shared/links.ts';
import type { BookingSummary } from '../../bookings/booking-view.ts';
import type { InvoiceSummary } from '../../invoices/invoice-view.ts';
import type { BilledLineView } from '../../quotes/line-view.ts';
import type { QuoteSummary, SaleView } from '../../quotes/quote-view.ts';
import { limit, reading, type ToolContext } from './tool.ts';

const finding = z.object({
  id: id.optional().describe('Reads this one in full. Leave it out to list them.'),
  query: text(200).optional().describe('A number, a title or a client’s name'),
  client_id: id.optional(),
  limit,
});

function lineOf(line: BilledLineView & { kind?: string }, currency: Currency): object {
  return {
    description: line.description,
    quantity: line.quantity,
    unitPrice: formatMoney(line.unitPrice, currency),
    discountPercent: Number(line.discountPercent) ? line.discountPercent : undefined,
    amount: formatMoney(line.amount, currency),
    paidDirectAndNotInTotal: line.kind === 'paid_direct' || undefined,
  };
}

function instalmentOf({ label, dueDate, amount, balance }: OwedInstalment, currency: Currency): object {
  return { label, dueDate, amount: formatMoney(amount, currency), unpaid: formatMoney(balance, currency) };
}

function saleOf({ mention }: ToolContext, sale: SaleView, link: string): object {
  const { title, destination, startDate, endDate } = sale;
  return {
    id: sale.id,
    ...mention.record(sale.number, link),
    client: mention.client(sale.client),
    title,
    destination,
    startDate,
    endDate,
    total: formatMoney(sale.total, sale.currency),
  };
}

function quoteOf(ctx: ToolContext, quote: QuoteSummary): object {
  return {
    ...saleOf(ctx, quote, linkTo.quote(quote.id)),
    status: quote.status,
    validUntil: quote.validUntil,
  };
}

function bookingOf(ctx: ToolContext, booking: BookingSummary): object {
  const balance = formatMoney(booking.balance, booking.currency);
  return { ...saleOf(ctx, booking, linkTo.booking(booking.id)), status: booking.status, balance };
}

function invoiceOf({ mention }: ToolContext, invoice: InvoiceSummary): object {
  const { status, overdue, issueDate, dueDate, currency } = invoice;
  return {
    id: invoice.id,
    ...mention.record(invoice.number, linkTo.invoice(invoice.id)),
    client: mention.client(invoice.client),
    status,
    overdue,
    issueDate,
    dueDate,
    total: formatMoney(invoice.total, currency),
    balance: formatMoney(invoice.balance, currency),
  };
}

export const readQuotes = reading({
  name: 'read_quotes',
  description: 'Lists quotes, newest first, or reads one with its lines. Pending means sent to the client.',
  schema: finding.extend({ status: listQuotesInput.shape.status }),
  async read(ctx, { id: quoteId, query: search, client_id: clientId, ...filter }) {
    if (!quoteId) {
      const { total, items } = await ctx.api.quotes.list({ search, clientId, ...filter });
      return { total, quotes: items.map((quote) => quoteOf(ctx, quote)) };
    }
    const quote = await ctx.api.quotes.get({ id: quoteId });
    const { adults, children, inclusions, exclusions, currency } = quote;
    const options = quote.options.map(({ name, chosen, total, lines }) => ({
      name,
      chosen,
      total: formatMoney(total, currency),
      lines: lines.map((line) => lineOf(line, currency)),
    }));
    return { ...quoteOf(ctx, quote), adults, children, inclusions, exclusions, options };
  },
});

export const readBookings = reading({
  name: 'read_bookings',
  description: 'Lists bookings, newest first, or reads one with its lines, travellers and instalments.',
  schema: finding.extend({
    status: listBookingsInput.shape.status,
    view: listBookingsInput.shape.view.describe('departing: starts in the next 30 days'),
  }),
  async read(ctx, { id: bookingId, query: search, client_id: clientId, ...filter }) {
    if (!bookingId) {
      const { total, items } = await ctx.api.bookings.list({ search, clientId, ...filter });
      return { total, bookings: items.map((booking) => bookingOf(ctx, booking)) };
    }
    const booking = await ctx.api.bookings.get({ id: bookingId });
    for (const { traveller } of booking.travellers) ctx.mention.clientIds.add(traveller.clientId);
    return {
      ...bookingOf(ctx, booking),
      lines: booking.lines.map((line) => ({
        ...lineOf(line, booking.currency),
        status: line.status,
        supplier: line.supplier?.name,
        ticketingLimit: line.ticketingLimit && formatInstant(line.ticketingLimit),
      })),
      travellers: booking.travellers.map(({ traveller, visaStatus, shortPassport, cancelled }) => ({
        name: traveller.name,
        visaStatus,
        passportExpiresTooSoon: shortPassport,
        cancelled,
      })),
      instalments: booking.instalments.map((instalment) => instalmentOf(instalment, booking.currency)),
    };
  },
});

export const readInvoices = reading({
  name: 'read_invoices',
  description: 'Lists invoices, newest first, or reads one with its lines and instalments.',
  schema: finding.extend({ status: listInvoicesInput.shape.status }),
  async read(ctx, { id: invoiceId, query: search, client_id: clientId, ...filter }) {
    if (!invoiceId) {
      const { total, items } = await ctx.api.invoices.list({ search, clientId, ...filter });
      return { total, invoices: items.map((invoice) => invoiceOf(ctx, invoice)) };
    }
    const invoice = await ctx.api.invoices.get({ id: invoiceId });
    return {
      ...invoiceOf(ctx, invoice),
      credited: formatMoney(invoice.credited, invoice.currency),
      lines: invoice.lines.map((line) => lineOf(line, invoice.currency)),
      instalments: invoice.instalments.map((instalment) => instalmentOf(instalment, invoice.currency)),
    };
  },
});
