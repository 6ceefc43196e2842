import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { BookingStatus } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import type { OwedInstalment } from '#shared/instalments.ts';
import { LINES_IN_ORDER, lineView, type LineView, marginView, type MarginView } from '../quotes/line-view.ts';
import { NUMBER_REF, type NumberRef, SALE_INCLUDE, saleView, type SaleView } from '../quotes/quote-view.ts';
import { mayBill, maySeeBilling } from './billing-rights.ts';
import { depositsHeld, HELD_DEPOSITS } from './deposits-held.ts';
import { INSTALMENTS_IN_ORDER, instalmentsView } from './instalments-view.ts';

/** A sale line that is the agency's to bill, and is on no live invoice, drafts included. */
export const UNBILLED_LINE = {
  status: { not: 'cancelled' },
  kind: { not: 'paid_direct' },
  invoiceLines: { none: { invoice: { status: { not: 'void' } } } },
} satisfies Prisma.SaleLineWhereInput;

export const BOOKING_SUMMARY_INCLUDE = {
  ...SALE_INCLUDE,
  payments: HELD_DEPOSITS,
  invoices: { where: { status: { in: ['sent', 'paid'] } }, select: { total: true, balance: true } },
} satisfies Prisma.BookingInclude;

export interface BookingSummary extends SaleView {
  status: BookingStatus;
  /** Its price less what has been paid or credited, whether or not it is all invoiced. */
  balance: Minor;
}

export function bookingSummary(
  booking: Prisma.BookingGetPayload<{ include: typeof BOOKING_SUMMARY_INCLUDE }>,
): BookingSummary {
  const settled = sum(booking.invoices.map(({ total, balance }) => Number(total - balance)));
  return {
    ...saleView(booking),
    status: booking.status,
    balance: Math.max(0, Number(booking.total) - settled - depositsHeld(booking)),
  };
}

export const BOOKING_INCLUDE = {
  ...BOOKING_SUMMARY_INCLUDE,
  quote: NUMBER_REF,
  lines: LINES_IN_ORDER,
  instalments: INSTALMENTS_IN_ORDER,
  _count: { select: { lines: { where: UNBILLED_LINE } } },
} satisfies Prisma.BookingInclude;

export interface BookingView extends BookingSummary, MarginView {
  quote: NumberRef | null;
  lines: LineView[];
  instalments: OwedInstalment[];
  /** What this user may do with it. */
  abilities: { seeBilling: boolean; invoice: boolean; collect: boolean };
}

export function bookingView(
  ctx: Context,
  booking: Prisma.BookingGetPayload<{ include: typeof BOOKING_INCLUDE }>,
): BookingView {
  const bills = mayBill(ctx, booking);
  const summary = bookingSummary(booking);
  return {
    ...summary,
    instalments: instalmentsView(ctx, booking.instalments, summary.balance),
    quote: booking.quote,
    lines: booking.lines.map((line) => lineView(ctx, line)),
    ...marginView(ctx, booking.lines),
    abilities: {
      seeBilling: maySeeBilling(ctx, booking),
      invoice: bills && booking._count.lines > 0 && booking.status !== 'cancelled',
      collect: bills && !booking.testUserId && summary.balance > 0 && booking.status !== 'cancelled',
    },
  };
}
