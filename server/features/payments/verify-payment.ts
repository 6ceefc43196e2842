import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { applyPayment } from './apply-payment.ts';
import { movePayment } from './move-payment.ts';

export function verifyPayment(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await movePayment(ctx, id, { from: 'awaiting_verification', to: 'verified' });
    const day = dateToDay(payment.date);
    if (day > today(ctx.clock)) throw new AppError('FUTURE_PAYMENT', { day: formatDay(day) });
    await applyPayment(ctx, payment);
  });
}

export function rejectPayment(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await movePayment(ctx, id, { from: 'awaiting_verification', to: 'rejected', reason });
    await ctx.db.allocation.updateMany({ where: { paymentId: id }, data: { status: 'released' } });
    await recordEvent(ctx, 'payment.rejected', payment, { number: payment.number, reason });
  });
}
