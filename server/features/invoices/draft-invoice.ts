import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { SaleLine } from '#server/platform/generated/client.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { type Currency, type DecimalText, sum } from '#shared/currency.ts';
import { dateToDay, type Day, dayToDate } from '#shared/days.ts';
import {
  type CreateInvoiceInput,
  type InvoiceBookingInput,
  type InvoiceQuoteInput,
  type InvoiceTerms,
  planOfInstalments,
} from '#shared/features/invoices.ts';
import { can } from '#shared/permissions.ts';
import { acceptQuote } from '../bookings/accept-quote.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { UNBILLED_LINE } from '../bookings/booking-view.ts';
import { INSTALMENTS_IN_ORDER, instalmentsView } from '../bookings/instalments-view.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { requireClient } from '../clients/read-clients.ts';
import { requireQuote } from '../quotes/read-quotes.ts';
import { billedLines, writeSaleLines } from './billed-lines.ts';
import { setInstalments, usualDueDate } from './invoice-terms.ts';
import type { InvoiceView } from './invoice-view.ts';
import { getInvoice } from './read-invoices.ts';

interface Heading {
  clientId: string;
  bookingId?: string;
  currency: Currency;
  exchangeRate: DecimalText | Prisma.Decimal;
}

async function draftInvoice(
  ctx: Context,
  heading: Heading,
  saleLines: SaleLine[],
  { dueDate, orderReference, plan = [] }: InvoiceTerms,
  departure?: Day | null,
): Promise<InvoiceView> {
  const client = await requireClient(ctx, heading.clientId);
  const billed = billedLines(saleLines);
  const number = await nextNumber(ctx, 'INV');

  const invoice = await ctx.db.invoice.create({
    data: {
      ...heading,
      ...billed,
      number,
      orderReference,
      dueDate: dayToDate(dueDate ?? usualDueDate(ctx, client, departure)),
      searchText: searchText(number, orderReference),
      testUserId: testFlag(ctx),
      createdAt: ctx.clock.now(),
    },
  });
  if (plan.length > 0) await setInstalments(ctx, invoice.id, billed.total, plan);
  await recordEvent(ctx, 'invoice.created', invoice, {
    number,
    amount: billed.total,
    currency: heading.currency,
  });
  return getInvoice(ctx, invoice.id);
}

/** An invoice from scratch. */
export function createInvoice(ctx: Context, input: CreateInvoiceInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { saleLines, ...pricing } = await writeSaleLines(ctx, input);
    return draftInvoice(ctx, { clientId: input.clientId, ...pricing }, saleLines, input);
  });
}

/** A booking's plan divides its whole price, so it says nothing about an invoice for a part. */
async function bookedPlan(
  ctx: Context,
  bookingId: string,
  billed: SaleLine[],
): Promise<InvoiceTerms['plan']> {
  const rows = await ctx.db.bookingInstalment.findMany({ where: { bookingId }, ...INSTALMENTS_IN_ORDER });
  const totalOf = (parts: { amount: bigint }[]): number => sum(parts.map(({ amount }) => Number(amount)));
  return totalOf(rows) === totalOf(billed) ? planOfInstalments(instalmentsView(ctx, rows, 0)) : [];
}

/** Bills what is not yet on a live invoice. With nothing left, it returns the invoice that there is. */
export function invoiceBooking(ctx: Context, input: InvoiceBookingInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { bookingId } = input;
    await lockRows(ctx.db, 'Booking', [bookingId]);
    const booking = await requireBooking(ctx, bookingId);
    if (!mayBill(ctx, booking)) throw new AppError('NOT_BOOKING_OWNER');

    const existing = await ctx.db.invoice.findFirst({
      where: { bookingId, status: { not: 'void' } },
      orderBy: { id: 'desc' },
    });
    const unbilled = await ctx.db.saleLine.findMany({ where: { ...UNBILLED_LINE, bookingId } });
    if (unbilled.length === 0) {
      if (booking.status === 'cancelled' && !existing)
        throw wrongState('booking', booking.status, 'invoiced');
      if (!existing) throw new AppError('NOTHING_TO_BILL');
      return getInvoice(ctx, existing.id);
    }
    const { currency, exchangeRate, startDate } = booking;
    const clientId = input.clientId ?? existing?.clientId ?? booking.clientId;
    const plan = input.plan ?? (existing ? [] : await bookedPlan(ctx, bookingId, unbilled));
    return draftInvoice(
      ctx,
      { clientId, bookingId, currency, exchangeRate },
      unbilled,
      { ...input, plan },
      dateToDay(startDate),
    );
  });
}

/** Billing a quote means that the client said yes, so it goes through the quote's one booking. */
export function invoiceQuote(ctx: Context, { quoteId, ...terms }: InvoiceQuoteInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await requireQuote(ctx, quoteId);
    if (!quote.booking && !can(ctx.actor, 'crm:edit')) throw new AppError('QUOTE_NOT_ACCEPTED');
    const { bookingId } = await acceptQuote(ctx, { id: quoteId });
    return invoiceBooking(ctx, { ...terms, bookingId });
  });
}
