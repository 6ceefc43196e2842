import { type Context, inTransaction } from '#server/platform/context.ts';
import { found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Allocation, Payment, RefundShare } from '#server/platform/generated/client.ts';
import { dateToDay } from '#shared/days.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { prorate, toBase } from '#shared/money.ts';
import { credit, postEntry, type Posting, reverseEntries } from '../books/journal.ts';
import { clearing } from '../invoices/release-paid.ts';
import { allocate } from './allocate.ts';
import { applyDeposits } from './deposits.ts';
import { lockPayment } from './lock-money.ts';

/**
 * Puts a share back on its invoice. What the invoice no longer owes, having since been paid, credited or voided,
 * becomes credit. Returns the postings by which that differs from the plain reversal.
 */
async function returnShare(
  ctx: Context,
  payment: Payment,
  share: RefundShare & { allocation: Allocation },
): Promise<Posting[]> {
  const invoice = await ctx.db.invoice.findUniqueOrThrow({ where: { id: share.allocation.invoiceId } });
  const amount = Math.min(Number(share.amount), Number(invoice.balance));
  const paymentAmount = amount === 0 ? 0 : prorate(Number(share.paymentAmount), amount, Number(share.amount));
  const exchangeRate = share.allocation.exchangeRate.toFixed();
  const cleared =
    amount === 0 ? 0 : await allocate(ctx, payment.id, invoice, { amount, paymentAmount, exchangeRate });

  const surplus = Number(share.paymentAmount) - paymentAmount;
  const worth = toBase({ amount: surplus, currency: payment.currency }, payment.exchangeRate.toFixed());
  await ctx.db.payment.update({
    where: { id: payment.id },
    data: { credit: { increment: surplus }, baseCredit: { increment: worth } },
  });
  return [
    ...clearing(invoice, cleared - Number(share.baseAmount), -worth),
    credit('client_credit', worth, { clientId: payment.clientId }),
  ];
}

/** Takes a mistaken refund out of the books, and its money goes back where it came from. A credit note stays. */
export function voidRefund(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const refund = found(
      await ctx.db.refund.findUnique({
        where: { id },
        include: { shares: { include: { allocation: true } } },
      }),
      'refund',
    );
    const { number, paymentId } = refund;
    const payment = await lockPayment(ctx, paymentId);
    const { count } = await ctx.db.refund.updateMany({
      where: { id, voidReason: null },
      data: { voidReason: reason },
    });
    if (count === 0) throw wrongState('refund', 'already void', 'voided');

    await ctx.db.payment.update({
      where: { id: paymentId },
      data: {
        refunded: { decrement: refund.amount },
        credit: { increment: refund.credit },
        baseCredit: { increment: refund.baseCredit },
        deposit: { increment: refund.deposit },
        baseDeposit: { increment: refund.baseDeposit },
      },
    });
    const { clientId, bookingId, currency } = payment;
    await recordEvent(
      ctx,
      'refund.voided',
      { id, clientId, bookingId },
      { number, amount: Number(refund.amount), currency, paymentId, reason },
    );

    await reverseEntries(ctx, { sourceId: id });
    const postings: Posting[] = [];
    for (const share of refund.shares) postings.push(...(await returnShare(ctx, payment, share)));
    await postEntry(ctx, {
      kind: 'credit_released',
      day: dateToDay(refund.date),
      paymentId,
      memo: number,
      postings,
    });
    if (bookingId) await applyDeposits(ctx, bookingId);
  });
}
