import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { BookingInstalment, SaleLine } from '#server/platform/generated/client.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { type Currency, type DecimalText, sum } from '#shared/currency.ts';
import { type Day, dayToDate } from '#shared/days.ts';
import type {
  CreateInvoiceInput,
  InvoiceBookingInput,
  InvoiceQuoteInput,
} from '#shared/features/invoices.ts';
import { can } from '#shared/permissions.ts';
import { acceptQuote } from '../bookings/accept-quote.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { UNBILLED_LINE } from '../bookings/booking-view.ts';
import { INSTALMENTS_IN_ORDER } from '../bookings/instalments-view.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { requireClient } from '../clients/read-clients.ts';
import { priceDocument } from '../quotes/price-document.ts';
import { requireQuote } from '../quotes/read-quotes.ts';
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
  dueDate: Day,
  saleLines: SaleLine[],
  plan: Omit<BookingInstalment, 'bookingId'>[] = [],
): Promise<InvoiceView> {
  const lines = saleLines.map(
    ({ id, position, description, quantity, unitPrice, discountPercent, amount, baseAmount }) => ({
      saleLineId: id,
      position,
      description,
      quantity,
      unitPrice,
      discountPercent,
      amount,
      baseAmount,
    }),
  );
  const total = sum(lines.map(({ amount }) => Number(amount)));
  const baseTotal = sum(lines.map(({ baseAmount }) => Number(baseAmount)));
  // A plan divides a booking's whole price, so it says nothing about an invoice for a part.
  const instalments = sum(plan.map(({ amount }) => Number(amount))) === total ? plan : [];
  const number = await nextNumber(ctx, 'INV');

  const invoice = await ctx.db.invoice.create({
    data: {
      ...heading,
      number,
      total,
      baseTotal,
      balance: total,
      baseBalance: baseTotal,
      dueDate: instalments.at(-1)?.dueDate ?? dayToDate(dueDate),
      searchText: searchText(number),
      testUserId: testFlag(ctx),
      createdAt: ctx.clock.now(),
      lines: { createMany: { data: lines } },
      instalments: { createMany: { data: instalments } },
    },
  });
  await recordEvent(ctx, 'invoice.created', invoice, { number, amount: total, currency: heading.currency });
  return getInvoice(ctx, invoice.id);
}

/** An invoice from scratch. Its sale lines belong to no booking. */
export function createInvoice(ctx: Context, input: CreateInvoiceInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const client = await requireClient(ctx, input.clientId);
    const { currency, exchangeRate, lines } = await priceDocument(ctx, input);
    const saleLines = await ctx.db.saleLine.createManyAndReturn({ data: lines });
    return draftInvoice(ctx, { clientId: client.id, currency, exchangeRate }, input.dueDate, saleLines);
  });
}

/** Bills what is not yet on a live invoice. With nothing left, it returns the invoice that there is. */
export function invoiceBooking(
  ctx: Context,
  { bookingId, dueDate }: InvoiceBookingInput,
): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Booking', [bookingId]);
    const booking = await requireBooking(ctx, bookingId);
    if (!mayBill(ctx, booking)) throw new AppError('NOT_BOOKING_OWNER');
    if (booking.status === 'cancelled') throw wrongState('booking', booking.status, 'invoiced');

    const unbilled = await ctx.db.saleLine.findMany({ where: { ...UNBILLED_LINE, bookingId } });
    if (unbilled.length > 0) {
      const { clientId, currency, exchangeRate } = booking;
      const plan = await ctx.db.bookingInstalment.findMany({
        where: { bookingId },
        omit: { bookingId: true },
        ...INSTALMENTS_IN_ORDER,
      });
      return draftInvoice(ctx, { clientId, bookingId, currency, exchangeRate }, dueDate, unbilled, plan);
    }
    const existing = await ctx.db.invoice.findFirst({
      where: { bookingId, status: { not: 'void' } },
      orderBy: { id: 'desc' },
    });
    return getInvoice(ctx, found(existing, 'invoice').id);
  });
}

/** Billing a quote means that the client said yes, so it goes through the quote's one booking. */
export function invoiceQuote(ctx: Context, { quoteId, dueDate }: InvoiceQuoteInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await requireQuote(ctx, quoteId);
    if (!quote.booking && !can(ctx.actor, 'crm:edit')) throw new AppError('QUOTE_NOT_ACCEPTED');
    const { bookingId } = await acceptQuote(ctx, { id: quoteId });
    return invoiceBooking(ctx, { bookingId, dueDate });
  });
}
