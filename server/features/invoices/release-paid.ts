import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import type { Allocation, Invoice } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { prorate, toBase } from '#shared/money.ts';
import { credit, postEntry, type Posting, saleOf } from '../books/journal.ts';
import { restoreBalance } from './settle-invoice.ts';

/** Some of an allocation: in the invoice's currency, in the payment's, and in centavos of receivable. */
export interface Share {
  amount: Minor;
  paymentAmount: Minor;
  baseAmount: Minor;
}

/**
 * Clears `cleared` centavos of an invoice's receivable with money worth `worth`. The gap is an exchange difference.
 * Negative amounts make it owe again.
 */
export function clearing(invoice: Invoice, cleared: Minor, worth: Minor): Posting[] {
  const names = { clientId: invoice.clientId, saleId: saleOf(invoice) };
  return [
    credit('receivable', cleared, { ...names, invoiceId: invoice.id }),
    credit('exchange_difference', worth - cleared, names),
  ];
}

/** Takes a share off an applied allocation, so that its invoice, which the caller has locked, owes it again. */
export async function takeBack(
  ctx: Context,
  allocation: Allocation,
  { amount, paymentAmount }: Omit<Share, 'baseAmount'>,
): Promise<Share> {
  const baseAmount = prorate(Number(allocation.baseAmount), amount, Number(allocation.amount));
  await ctx.db.allocation.update({
    where: { id: allocation.id, status: 'applied', amount: allocation.amount },
    data:
      amount === Number(allocation.amount)
        ? { status: 'released' }
        : {
            amount: { decrement: amount },
            paymentAmount: { decrement: paymentAmount },
            baseAmount: { decrement: baseAmount },
          },
  });
  if (amount > 0) await restoreBalance(ctx, allocation.invoiceId, BigInt(amount), BigInt(baseAmount));
  return { amount, paymentAmount, baseAmount };
}

/**
 * Gives so much of what was paid on a locked invoice back to the client's credit, the latest payment first.
 * The invoice's balance rises by that amount, ready to be credited or voided.
 */
export async function releasePaid(ctx: Context, invoiceId: string, amount: Minor): Promise<void> {
  if (amount <= 0) return;
  const allocations = await ctx.db.allocation.findMany({
    where: { invoiceId, status: 'applied' },
    include: { payment: true, invoice: true },
    orderBy: { id: 'desc' },
  });
  await lockRows(
    ctx.db,
    'Payment',
    allocations.map(({ paymentId }) => paymentId),
  );

  let left = amount;
  for (const allocation of allocations) {
    if (left === 0) break;
    const { payment, invoice } = allocation;
    const taken = Math.min(left, Number(allocation.amount));
    const paymentAmount = prorate(Number(allocation.paymentAmount), taken, Number(allocation.amount));
    const { baseAmount } = await takeBack(ctx, allocation, { amount: taken, paymentAmount });
    const worth = toBase(
      { amount: paymentAmount, currency: payment.currency },
      payment.exchangeRate.toFixed(),
    );
    await ctx.db.payment.update({
      where: { id: payment.id },
      data: { credit: { increment: paymentAmount }, baseCredit: { increment: worth } },
    });
    // It names the payment, so that voiding the payment later takes this credit back too.
    await postEntry(ctx, {
      kind: 'credit_released',
      day: today(ctx.clock),
      invoiceId,
      paymentId: payment.id,
      memo: payment.number,
      postings: [
        ...clearing(invoice, -baseAmount, -worth),
        credit('client_credit', worth, { clientId: invoice.clientId }),
      ],
    });
    left -= taken;
  }
}
