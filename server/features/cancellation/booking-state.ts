import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import type { Pricing } from '#shared/money.ts';
import { BOOKING_SUMMARY_INCLUDE, bookingSummary } from '../bookings/booking-view.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { SOLD_LINE_INCLUDE } from '../books/sale-cost.ts';
import { SUPPLIER_REF } from '../catalogue/suppliers.ts';
import { INVOICE_INCLUDE, type WholeInvoice } from '../invoices/invoice-view.ts';
import { lockBookingInvoices, lockClientMoney } from '../payments/lock-money.ts';

const LINE_INCLUDE = { ...SOLD_LINE_INCLUDE, supplier: SUPPLIER_REF } satisfies Prisma.SaleLineInclude;
export type Line = Prisma.SaleLineGetPayload<{ include: typeof LINE_INCLUDE }>;

const PAYMENT_INCLUDE = {
  client: { select: { id: true, name: true } },
  allocations: { orderBy: { id: 'desc' } },
  refundDue: true,
} satisfies Prisma.PaymentInclude;
export type BookingPayment = Prisma.PaymentGetPayload<{ include: typeof PAYMENT_INCLUDE }>;

/** A booking and all its money, at one moment. */
export interface BookingState {
  booking: Prisma.BookingGetPayload<{ include: typeof BOOKING_SUMMARY_INCLUDE }>;
  pricing: Pricing;
  balance: number;
  lines: Line[];
  /** Void ones are left out. */
  invoices: WholeInvoice[];
  payments: BookingPayment[];
}

const OLDEST_FIRST = { id: 'asc' } as const;

function paymentsOf(bookingId: string): Prisma.PaymentWhereInput[] {
  return [{ bookingId }, { allocations: { some: { invoice: { bookingId } } } }];
}

/** Two lookups, since one with OR would read every payment. */
async function findPayments(ctx: Context, bookingId: string): Promise<{ id: string; clientId: string }[]> {
  const payments = [];
  for (const where of paymentsOf(bookingId))
    payments.push(...(await ctx.db.payment.findMany({ where, select: { id: true, clientId: true } })));
  return payments;
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

export async function readState(ctx: Context, bookingId: string): Promise<BookingState> {
  const { db } = ctx;
  const booking = await db.booking.findUniqueOrThrow({
    where: { id: bookingId },
    include: BOOKING_SUMMARY_INCLUDE,
  });
  return {
    booking,
    pricing: { currency: booking.currency, exchangeRate: booking.exchangeRate.toFixed() },
    balance: bookingSummary(booking).balance,
    lines: await db.saleLine.findMany({
      where: { bookingId },
      include: LINE_INCLUDE,
      orderBy: [{ position: 'asc' }, OLDEST_FIRST],
    }),
    invoices: await db.invoice.findMany({
      where: { bookingId, status: { not: 'void' } },
      include: INVOICE_INCLUDE,
      orderBy: OLDEST_FIRST,
    }),
    payments: await db.payment.findMany({
      where: {
        id: { in: idsOf(await findPayments(ctx, bookingId)) },
        status: { in: ['verified', 'awaiting_verification'] },
      },
      include: PAYMENT_INCLUDE,
      orderBy: OLDEST_FIRST,
    }),
  };
}

/** Locks everything that a change can touch, in the order that payments and invoices use, and reads it. */
export async function lockState(ctx: Context, bookingId: string): Promise<BookingState> {
  const { db } = ctx;
  const payers = [
    await requireBooking(ctx, bookingId),
    ...(await db.invoice.findMany({ where: { bookingId }, select: { clientId: true } })),
    ...(await findPayments(ctx, bookingId)),
  ];
  for (const clientId of new Set(payers.map((payer) => payer.clientId).sort()))
    await lockClientMoney(ctx, clientId);
  await lockRows(db, 'Booking', [bookingId]);
  await lockBookingInvoices(ctx, bookingId);
  await lockRows(
    db,
    'SaleLine',
    idsOf(await db.saleLine.findMany({ where: { bookingId }, select: { id: true } })),
  );
  await lockRows(db, 'Payment', idsOf(await findPayments(ctx, bookingId)));
  return readState(ctx, bookingId);
}
