import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Invoice, Payment } from '#server/platform/generated/client.ts';
import type { DecimalText, Minor } from '#shared/currency.ts';
import { debit, postEntry } from '../books/journal.ts';
import { clearing } from '../invoices/release-paid.ts';
import { lowerBalance } from '../invoices/settle-invoice.ts';
import { billedAt, draw, type Holding, meet, pricingOf, purseOf } from './purse.ts';

interface NewShare {
  amount: Minor;
  paymentAmount: Minor;
  exchangeRate: DecimalText;
}

/** Puts more of a payment on a locked invoice, and returns the centavos of receivable cleared. */
export async function allocate(
  ctx: Context,
  paymentId: string,
  invoice: Invoice,
  share: NewShare,
): Promise<Minor> {
  const baseAmount = await lowerBalance(ctx, invoice, share.amount);
  const pair = { paymentId, invoiceId: invoice.id, status: 'applied' } as const;
  const { count } = await ctx.db.allocation.updateMany({
    where: pair,
    data: {
      amount: { increment: share.amount },
      paymentAmount: { increment: share.paymentAmount },
      baseAmount: { increment: baseAmount },
    },
  });
  if (count === 0) await ctx.db.allocation.create({ data: { ...pair, ...share, baseAmount } });
  return baseAmount;
}

interface Use {
  payment: Payment;
  from: Holding;
  invoiceId: string;
  /** In the invoice's currency. */
  atMost?: Minor;
  /** Of the invoice's currency. */
  rate: DecimalText;
}

/** Spends a locked payment's credit or deposit on a locked invoice, and returns how much of the invoice that settled. */
export async function spendHolding(
  ctx: Context,
  { payment, from, invoiceId, atMost = Infinity, rate }: Use,
): Promise<Minor> {
  const invoice = await ctx.db.invoice.findUniqueOrThrow({ where: { id: invoiceId } });
  const purse = purseOf(payment, from);
  const billed = billedAt(payment, invoice.currency, rate);
  const { settled, used } = meet(
    purse.amount,
    pricingOf(payment),
    Math.min(atMost, Number(invoice.balance)),
    billed,
  );
  if (settled === 0) return 0;

  const { id, number, clientId } = payment;
  const { base } = draw(purse, used);
  const data = { number, amount: settled, currency: invoice.currency, invoiceNumber: invoice.number };
  await recordEvent(ctx, 'payment.applied', { id, clientId, bookingId: invoice.bookingId }, data);
  const cleared = await allocate(ctx, id, invoice, {
    amount: settled,
    paymentAmount: used,
    exchangeRate: billed.exchangeRate,
  });
  await ctx.db.payment.update({
    where: { id, [from]: payment[from] },
    data:
      from === 'credit'
        ? { credit: purse.amount, baseCredit: purse.base }
        : { deposit: purse.amount, baseDeposit: purse.base },
  });
  await postEntry(ctx, {
    kind: 'credit_applied',
    day: today(ctx.clock),
    paymentId: id,
    invoiceId,
    memo: number,
    postings: [
      debit('client_credit', base, { clientId, saleId: from === 'deposit' ? payment.bookingId : null }),
      ...clearing(invoice, cleared, base),
    ],
  });
  return settled;
}
