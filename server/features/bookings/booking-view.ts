import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { BookingStatus } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import type { OwedInstalment } from '#shared/instalments.ts';
import { marginView, type MarginView } from '../quotes/line-view.ts';
import { NUMBER_REF, type NumberRef, SALE_INCLUDE, saleView, type SaleView } from '../quotes/quote-view.ts';
import { mayBill, mayHandOver, maySeeBilling, maySetSuppliers } from './billing-rights.ts';
import { depositsHeld, HELD_DEPOSITS } from './deposits-held.ts';
import { INSTALMENTS_IN_ORDER, instalmentsView } from './instalments-view.ts';
import {
  PLACES_IN_ORDER,
  placeView,
  type PlaceView,
  RESERVATIONS_IN_ORDER,
  reservationView,
  type ReservationView,
} from './reservation-view.ts';
import { passportNeededUntil } from './traveller-checks.ts';

/** A sale line that is the agency's to bill. */
export const BILLABLE_LINE = {
  // A cancelled line's penalty reaches the books only through an invoice.
  OR: [{ status: { not: 'cancelled' } }, { cost: { gt: 0 } }],
  kind: { not: 'paid_direct' },
} satisfies Prisma.SaleLineWhereInput;

/** One that is on no live invoice, drafts included. Across all bookings, `billing` finds the same lines by index. */
export const UNBILLED_LINE = {
  ...BILLABLE_LINE,
  invoiceLines: { none: { invoice: { status: { not: 'void' } } } },
} satisfies Prisma.SaleLineWhereInput;

export const BOOKING_SUMMARY_INCLUDE = {
  ...SALE_INCLUDE,
  payments: HELD_DEPOSITS,
  invoices: {
    where: { status: { in: ['sent', 'paid'] } },
    select: { balance: true, lines: { select: { saleLine: { select: { amount: true } } } } },
  },
} satisfies Prisma.BookingInclude;

export interface BookingSummary extends SaleView {
  status: BookingStatus;
  /** Its price less what has been paid or credited, whether or not it is all invoiced. */
  balance: Minor;
}

export function bookingSummary(
  booking: Prisma.BookingGetPayload<{ include: typeof BOOKING_SUMMARY_INCLUDE }>,
): BookingSummary {
  // By the lines' present prices, which a change may have lowered since they were invoiced.
  const settled = sum(
    booking.invoices.map(
      ({ lines, balance }) => sum(lines.map(({ saleLine }) => Number(saleLine.amount))) - Number(balance),
    ),
  );
  return {
    ...saleView(booking),
    status: booking.status,
    balance: Math.max(0, Number(booking.total) - settled - depositsHeld(booking)),
  };
}

export const BOOKING_INCLUDE = {
  ...BOOKING_SUMMARY_INCLUDE,
  invoices: {
    where: BOOKING_SUMMARY_INCLUDE.invoices.where,
    select: {
      balance: true,
      lines: {
        select: {
          saleLineId: true,
          baseAmount: true,
          saleLine: { select: { amount: true } },
          credits: { where: { creditNote: { voidedAt: null } }, select: { baseAmount: true } },
        },
      },
    },
  },
  quote: NUMBER_REF,
  lines: RESERVATIONS_IN_ORDER,
  travellers: PLACES_IN_ORDER,
  instalments: INSTALMENTS_IN_ORDER,
  _count: { select: { lines: { where: UNBILLED_LINE } } },
} satisfies Prisma.BookingInclude;

export interface BookingView extends BookingSummary, MarginView {
  quote: NumberRef | null;
  lines: ReservationView[];
  travellers: PlaceView[];
  domestic: boolean;
  /** A passport that ends before this day is too short. */
  passportNeededUntil: Day | null;
  instalments: OwedInstalment[];
  /** What this user may do with it. */
  abilities: {
    seeBilling: boolean;
    invoice: boolean;
    collect: boolean;
    handOver: boolean;
    setSuppliers: boolean;
  };
}

type WholeBooking = Prisma.BookingGetPayload<{ include: typeof BOOKING_INCLUDE }>;

/** An invoiced line counts as billed less its credit notes, since one written by hand lowers no line's price. */
function linesAsCredited({ lines, invoices }: WholeBooking): WholeBooking['lines'] {
  const left = new Map(
    invoices
      .flatMap((invoice) => invoice.lines)
      .map(({ saleLineId, baseAmount, credits }) => [
        saleLineId,
        credits.reduce((rest, credit) => rest - credit.baseAmount, baseAmount),
      ]),
  );
  return lines.map((line) => ({ ...line, baseAmount: left.get(line.id) ?? line.baseAmount }));
}

export function bookingView(ctx: Context, booking: WholeBooking): BookingView {
  const bills = mayBill(ctx, booking);
  const summary = bookingSummary(booking);
  return {
    ...summary,
    instalments: instalmentsView(ctx, booking.instalments, summary.balance),
    quote: booking.quote,
    lines: booking.lines.map((line) => reservationView(ctx, booking, line)),
    travellers: booking.travellers.map((place) => placeView(ctx, booking, place)),
    domestic: booking.domestic,
    passportNeededUntil: passportNeededUntil(booking),
    ...marginView(ctx, linesAsCredited(booking)),
    abilities: {
      seeBilling: maySeeBilling(ctx, booking),
      handOver: mayHandOver(ctx, booking),
      setSuppliers: maySetSuppliers(ctx, booking),
      invoice: bills && booking._count.lines > 0,
      collect: bills && !booking.testUserId && summary.balance > 0,
    },
  };
}
