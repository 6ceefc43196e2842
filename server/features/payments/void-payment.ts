import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { reverseEntries } from '../books/journal.ts';
import { restoreBalance } from '../invoices/settle-invoice.ts';
import { movePayment } from './move-payment.ts';

/** Takes a mistaken payment out of the books. Its invoices owe again, and any credit that it made is gone. */
export function voidPayment(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await movePayment(ctx, id, { from: 'verified', to: 'void', reason });
    for (const { status, invoiceId, amount, baseAmount } of payment.allocations) {
      if (status === 'applied') await restoreBalance(ctx, invoiceId, amount, baseAmount);
    }
    await ctx.db.allocation.updateMany({ where: { paymentId: id }, data: { status: 'released' } });
    await reverseEntries(ctx, { paymentId: id });

    const { number, amount, currency } = payment;
    await recordEvent(ctx, 'payment.voided', payment, { number, amount: Number(amount), currency, reason });
  });
}
