import { type Context, inTransaction } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Payment } from '#server/platform/generated/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { requirePayment } from '../payments/read-payments.ts';
import type { BookingState } from './booking-state.ts';
import { partOf, type PaymentPart } from './settle-money.ts';

/** Tax that the client withheld never arrived as money, so it cannot be given back. */
function refundable({ credit, amount, refunded }: Payment): Minor {
  return Math.min(Number(credit), Number(amount - refunded));
}

export function refundsOf({ booking, payments }: BookingState): PaymentPart[] {
  return payments.flatMap((payment) =>
    payment.refundDue?.bookingId === booking.id ? partOf(payment, refundable(payment)) : [],
  );
}

/** A row for each payment that a change left with money to give back. It goes once that is refunded, used or kept. */
export const REFUNDS_DUE = Prisma.sql`
  SELECT due."paymentId", due."bookingId", due."dueDate", p.number, p."clientId", p.currency,
    least(p.credit, p.amount - p.refunded) AS amount
  FROM "RefundDue" due JOIN "Payment" p ON p.id = due."paymentId"
  WHERE p.status = 'verified' AND p.credit > 0 AND p.refunded < p.amount`;

export interface RefundDue {
  paymentId: string;
  number: string;
  clientName: string;
  amount: Minor;
  currency: Currency;
  dueDate: Day;
}

type Row = Omit<RefundDue, 'amount' | 'dueDate'> & { amount: bigint; dueDate: Date };

export async function refundsDueOn(ctx: Context, bookingId: string): Promise<RefundDue[]> {
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT "paymentId", number, c.name AS "clientName", amount, due.currency::text, "dueDate"
    FROM (${REFUNDS_DUE}) due JOIN "Client" c ON c.id = due."clientId"
    WHERE "bookingId" = ${bookingId}::uuid ORDER BY "paymentId"`;
  return rows.map((row) => ({ ...row, amount: Number(row.amount), dueDate: dateToDay(row.dueDate) }));
}

/** The client leaves the money with the agency for a later trip, so no refund is due. */
export function keepAsCredit(ctx: Context, paymentId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await requirePayment(ctx, paymentId);
    const { count } = await ctx.db.refundDue.deleteMany({ where: { paymentId } });
    if (count > 0) await recordEvent(ctx, 'payment.kept_as_credit', payment, { number: payment.number });
  });
}
