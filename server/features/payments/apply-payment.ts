import type { Context } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import { convert, type Pricing, toBase } from '#shared/money.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { lowerBalance } from '../invoices/settle-invoice.ts';
import type { WholePayment } from './payment-view.ts';

interface Applied {
  /** Of the payment, in its own currency. */
  used: Minor;
  /** Of the receivable, in centavos. */
  cleared: Minor;
}

/** While a payment waited, another may have settled its invoice. It takes what is left, and the rest is credit. */
async function applyAllocation(
  ctx: Context,
  allocation: WholePayment['allocations'][number],
  paid: Pricing,
): Promise<Applied> {
  const { id, invoice } = allocation;
  const amount = Math.min(Number(allocation.amount), Number(invoice.balance));
  if (amount === 0) {
    await ctx.db.allocation.update({ where: { id }, data: { status: 'released' } });
    return { used: 0, cleared: 0 };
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
  });
  return { used, cleared };
}

/** Settles a verified payment's invoices, whose rows the caller has locked, and puts it in the books. */
export async function applyPayment(ctx: Context, payment: WholePayment): Promise<void> {
  const { id, number, clientId, currency, cashAccountId } = payment;
  const paid = { currency, exchangeRate: payment.exchangeRate.toFixed() };
  await recordEvent(ctx, 'payment.verified', payment, { number, amount: Number(payment.amount), currency });

  let surplus = Number(payment.amount);
  let cleared = 0;
  for (const allocation of payment.allocations.filter(({ status }) => status === 'proposed')) {
    const applied = await applyAllocation(ctx, allocation, paid);
    surplus -= applied.used;
    cleared += applied.cleared;
  }

  const received = Number(payment.baseAmount);
  const clientCredit = toBase({ amount: surplus, currency }, paid.exchangeRate);
  await postEntry(ctx, {
    kind: 'client_paid',
    day: dateToDay(payment.date),
    paymentId: id,
    postings: [
      debit('cash', received, { clientId, cashAccountId }),
      credit('receivable', cleared, { clientId }),
      credit('client_credit', clientCredit, { clientId }),
      credit('exchange_difference', received - cleared - clientCredit, { clientId }),
    ],
  });
}
