import type { Context } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { wrongState } from '#server/platform/errors.ts';
import type { PaymentStatus } from '#server/platform/generated/client.ts';
import type { WholePayment } from './payment-view.ts';
import { requirePayment } from './read-payments.ts';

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
  const { count } = await ctx.db.payment.updateMany({
    where: { id, status: from },
    data: { status: to, reason },
  });
  const { status, allocations } = await requirePayment(ctx, id);
  if (count === 0) {
    throw wrongState('payment', status === to ? `already ${status}` : status, to === 'void' ? 'voided' : to);
  }
  await lockRows(
    ctx.db,
    'Invoice',
    allocations.map(({ invoiceId }) => invoiceId),
  );
  return requirePayment(ctx, id);
}
