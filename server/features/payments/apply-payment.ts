import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import { convert, type Pricing, toBase } from '#shared/money.ts';
import { BOOKING_SUMMARY_INCLUDE, bookingSummary } from '../bookings/booking-view.ts';
import { credit, debit, postEntry, type Posting } from '../books/journal.ts';
import { clearing } from '../invoices/release-paid.ts';
import { lowerBalance } from '../invoices/settle-invoice.ts';
import { applyDeposits } from './deposits.ts';
import { PAYMENT_INCLUDE } from './payment-view.ts';
import { draw, meet, pricingOf, type Purse } from './purse.ts';

export const WITH_INVOICES = { allocations: PAYMENT_INCLUDE.allocations };
type PaymentToApply = Prisma.PaymentGetPayload<{ include: typeof WITH_INVOICES }>;

/** While a payment waited, another may have settled its invoice. It takes what is left, and the rest is credit. */
async function applyAllocation(
  ctx: Context,
  allocation: PaymentToApply['allocations'][number],
  paid: Pricing,
  purse: Purse,
): Promise<Posting[]> {
  const { id, invoice } = allocation;
  const amount = Math.min(Number(allocation.amount), Number(invoice.balance));
  if (amount === 0) {
    await ctx.db.allocation.update({ where: { id }, data: { status: 'released' } });
    return [];
  }

  const used = convert(
    amount,
    { currency: invoice.currency, exchangeRate: allocation.exchangeRate.toFixed() },
    paid,
  );
  const cleared = await lowerBalance(ctx, invoice, amount);
  await ctx.db.allocation.update({
    where: { id },
    data: { status: 'applied', amount, paymentAmount: used, baseAmount: cleared },
    select: { id: true },
  });
  return clearing(invoice, cleared, draw(purse, used).base);
}

/** A deposit is held only up to its booking's balance. */
async function depositPart(ctx: Context, payment: PaymentToApply, available: Minor): Promise<Minor> {
  const { bookingId, depositRate } = payment;
  if (!bookingId || !depositRate) return 0;
  const booking = await ctx.db.booking.findUniqueOrThrow({
    where: { id: bookingId },
    include: BOOKING_SUMMARY_INCLUDE,
  });
  const billed = { currency: booking.currency, exchangeRate: depositRate.toFixed() };
  return meet(available, pricingOf(payment), Math.max(0, bookingSummary(booking).balance), billed).used;
}

/** Where the money went. An opening payment is already counted in its account's opening balance. */
function arrival(payment: PaymentToApply): Posting[] {
  const { clientId, cashAccountId, currency } = payment;
  const received = Number(payment.baseAmount);
  const withheld = Number(payment.baseTaxWithheld);
  if (payment.opening) return [debit('owner_equity', received + withheld, { clientId })];

  const fee = toBase({ amount: Number(payment.fee), currency }, payment.exchangeRate.toFixed());
  return [
    debit('cash', received - fee, { clientId, cashAccountId }),
    debit('fees', fee, { clientId }),
    debit('tax_withheld', withheld, { clientId }),
  ];
}

/** Settles a verified payment's invoices, whose rows the caller has locked, and puts it in the books. */
export async function applyPayment(ctx: Context, payment: PaymentToApply): Promise<void> {
  const { id, number, clientId, bookingId, currency, opening } = payment;
  const event = opening ? 'payment.brought_forward' : 'payment.verified';
  await recordEvent(ctx, event, payment, { number, amount: Number(payment.amount), currency });

  const purse = {
    amount: Number(payment.amount + payment.taxWithheld),
    base: Number(payment.baseAmount + payment.baseTaxWithheld),
  };
  const postings = arrival(payment);
  for (const allocation of payment.allocations.filter(({ status }) => status === 'proposed')) {
    postings.push(...(await applyAllocation(ctx, allocation, pricingOf(payment), purse)));
  }
  const deposit = draw(purse, await depositPart(ctx, payment, purse.amount));

  const left = {
    credit: purse.amount,
    baseCredit: purse.base,
    deposit: deposit.amount,
    baseDeposit: deposit.base,
  };
  // A payment starts with nothing left over, and most stay so.
  if (Object.values(left).some(Boolean))
    await ctx.db.payment.update({ where: { id }, data: left, select: { id: true } });
  await postEntry(ctx, {
    kind: opening ? 'opening' : 'client_paid',
    day: dateToDay(payment.date),
    paymentId: id,
    memo: number,
    postings: [
      ...postings,
      credit('client_credit', deposit.base, { clientId, saleId: bookingId }),
      credit('client_credit', purse.base, { clientId }),
    ],
  });
  if (bookingId && deposit.amount > 0) await applyDeposits(ctx, bookingId);
}
