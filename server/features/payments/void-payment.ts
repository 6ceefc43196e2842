import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { reverseEntries } from '../books/journal.ts';
import { restoreBalance } from '../invoices/settle-invoice.ts';
import { movePayment } from './move-payment.ts';

/** Takes a mistaken payment out of the books. Its invoices owe again, and any credit that it made is gone, even if used. */
export function voidPayment(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await movePayment(ctx, id, { from: 'verified', to: 'void', reason });
    const refund = payment.refunds.find(({ voidReason }) => voidReason === null);
    if (refund) throw new AppError('PAYMENT_HAS_REFUND', { number: payment.number, refund: refund.number });

    for (const { status, invoiceId, amount, baseAmount } of payment.allocations) {
      if (status === 'applied') await restoreBalance(ctx, invoiceId, amount, baseAmount);
    }
    await ctx.db.allocation.updateMany({ where: { paymentId: id }, data: { status: 'released' } });
    await ctx.db.payment.update({
      where: { id },
      data: { credit: 0, baseCredit: 0, deposit: 0, baseDeposit: 0 },
    });
    await reverseEntries(ctx, { paymentId: id });

    const { number, amount, currency } = payment;
    await recordEvent(ctx, 'payment.voided', payment, { number, amount: Number(amount), currency, reason });
  });
}
