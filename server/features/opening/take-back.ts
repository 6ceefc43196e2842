import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { reverseEntries } from '../books/journal.ts';
import { voidInvoice } from '../invoices/void-invoice.ts';
import { voidPayment } from '../payments/void-payment.ts';
import { STANDING } from './start-day.ts';

const reason = 'Opening balance taken back';

async function takeBackPayable(ctx: Context, saleLineId: string): Promise<void> {
  await lockRows(ctx.db, 'SaleLine', [saleLineId]);
  const { paid } = await ctx.db.saleLine.findUniqueOrThrow({ where: { id: saleLineId } });
  if (paid > 0) throw new AppError('OPENING_IN_USE');
  // A refund that a correction made due has since been received or voided, so its entry stays.
  await reverseEntries(ctx, { sourceId: saleLineId, kind: 'opening' });
  await ctx.db.saleLine.update({
    where: { id: saleLineId },
    data: { status: 'cancelled', unitCost: 0, cost: 0, baseCost: 0, costVersion: { increment: 1 } },
  });
}

/** Undoes a mistaken balance. An invoice or a deposit is voided like any other, with the same effect on what paid it. */
export function takeBack(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
    const balance = found(await ctx.db.openingBalance.findUnique({ where: { id } }), 'opening balance');
    const { count } = await ctx.db.openingBalance.updateMany({
      where: { ...STANDING, id },
      data: { takenBackAt: ctx.clock.now() },
    });
    if (count === 0) throw wrongState('opening balance', 'already taken back', 'taken back again');

    const { kind, invoiceId, paymentId, saleLineId, amount, currency } = balance;
    if (invoiceId) await voidInvoice(ctx, { id: invoiceId, reason });
    else if (paymentId) await voidPayment(ctx, { id: paymentId, reason });
    else if (saleLineId) await takeBackPayable(ctx, saleLineId);
    else await reverseEntries(ctx, { sourceId: id });
    await recordEvent(ctx, 'opening.taken_back', { id }, { kind, amount: Number(amount), currency });
  });
}
