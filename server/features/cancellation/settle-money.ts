import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Payment } from '#server/platform/generated/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import { REFUND_DAYS } from '#shared/features/cancellation.ts';
import { depositsHeld } from '../bookings/deposits-held.ts';
import { spendHolding } from '../payments/allocate.ts';
import { applyDeposits, releaseDeposits } from '../payments/deposits.ts';
import { type BookingPayment, type BookingState, readState } from './booking-state.ts';

/** Some of one payment. */
export interface PaymentPart {
  paymentId: string;
  number: string;
  client: { id: string; name: string };
  amount: Minor;
  currency: Currency;
}

export function partOf({ id, number, client, currency }: BookingPayment, amount: Minor): PaymentPart[] {
  return amount > 0 ? [{ paymentId: id, number, client, currency, amount }] : [];
}

/** How much more credit a payment has than it had. */
export function creditGained(earlier: BookingState, { id, credit }: BookingPayment): Minor {
  return Number(credit - (earlier.payments.find((payment) => payment.id === id)?.credit ?? 0n));
}

/** Puts deposits on open invoices, and lets go of what the booking's price no longer needs. */
async function settleDeposits(ctx: Context, bookingId: string): Promise<PaymentPart[]> {
  const before = await readState(ctx, bookingId);
  if (before.booking.payments.length === 0) return [];
  await applyDeposits(ctx, bookingId);

  const { booking, invoices, lines } = await readState(ctx, bookingId);
  const issued = new Set(
    invoices.flatMap(({ status, lines }) =>
      status === 'draft' ? [] : lines.map(({ saleLineId }) => saleLineId),
    ),
  );
  const toBill = Number(
    booking.total - lines.reduce((total, { id, amount }) => total + (issued.has(id) ? amount : 0n), 0n),
  );
  if (depositsHeld(booking) > toBill)
    await releaseDeposits(ctx, bookingId, { amount: toBill, currency: booking.currency });

  const { payments } = await readState(ctx, bookingId);
  return payments.flatMap((payment) => partOf(payment, creditGained(before, payment)));
}

/** Pays the booking's open invoices out of a payment's credit, at the rate at which it first paid for the booking. */
async function spendOnBooking(
  ctx: Context,
  { invoices, booking }: BookingState,
  paid: BookingPayment,
): Promise<PaymentPart[]> {
  const { id, allocations, depositRate } = paid;
  const allocation = allocations.find(({ invoiceId }) =>
    invoices.some((invoice) => invoice.id === invoiceId),
  );
  const rate = (allocation?.exchangeRate ?? depositRate ?? booking.exchangeRate).toFixed();
  const read = (): Promise<Payment> => ctx.db.payment.findUniqueOrThrow({ where: { id } });
  for (const invoice of invoices) {
    if (invoice.status === 'sent' && invoice.clientId === paid.clientId)
      await spendHolding(ctx, { payment: await read(), from: 'credit', invoiceId: invoice.id, rate });
  }
  return partOf(paid, Number(paid.credit - (await read()).credit));
}

export interface Settlement {
  depositsReleased: PaymentPart[];
  /** What would have gone back, and pays the booking's open invoices instead. */
  applied: PaymentPart[];
}

/** Money that a change frees first pays what the booking still owes. The rest falls due to the client. */
export async function settleMoney(
  ctx: Context,
  before: BookingState,
  isCancelled: boolean,
): Promise<Settlement> {
  const bookingId = before.booking.id;
  const depositsReleased = await settleDeposits(ctx, bookingId);
  const state = await readState(ctx, bookingId);
  const freed = state.payments.filter(
    (payment) =>
      creditGained(before, payment) > 0 ||
      payment.refundDue?.bookingId === bookingId ||
      // This takes in an overpayment, and a payment that is only verified later.
      (isCancelled && payment.bookingId === bookingId),
  );

  const applied: PaymentPart[] = [];
  const dueDate = dayToDate(addDays(today(ctx.clock), REFUND_DAYS));
  for (const payment of freed) {
    const { id: paymentId, credit } = payment;
    if (credit > 0) applied.push(...(await spendOnBooking(ctx, state, payment)));
    // A refund that was already waiting keeps its day.
    const wasWaiting = payment.refundDue !== null && Number(credit) > creditGained(before, payment);
    await ctx.db.refundDue.upsert({
      where: { paymentId },
      create: { paymentId, bookingId, dueDate },
      update: wasWaiting ? { bookingId } : { bookingId, dueDate },
    });
  }
  return { depositsReleased, applied };
}
