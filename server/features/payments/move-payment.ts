import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import type { PaymentStatus } from '#server/platform/generated/client.ts';
import { lockPayment } from './lock-money.ts';
import type { WholePayment } from './payment-view.ts';

interface Move {
  from: PaymentStatus;
  to: PaymentStatus;
  reason?: string;
}

/** Makes a payment's change of state, and returns it with its invoices locked and freshly read. */
export async function movePayment(
  ctx: Context,
  id: string,
  { from, to, reason }: Move,
): Promise<WholePayment> {
  const payment = await lockPayment(ctx, id);
  const { status } = payment;
  if (status !== from) {
    throw wrongState('payment', status === to ? `already ${status}` : status, to === 'void' ? 'voided' : to);
  }
  await ctx.db.payment.update({ where: { id, status: from }, data: { status: to, reason } });
  return { ...payment, status: to };
}
