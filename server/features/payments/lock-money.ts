import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma, takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { WholePayment } from './payment-view.ts';
import { requirePayment } from './read-payments.ts';

/**
 * Acts on one client's payments take turns. Locks go in this order: the client's money, invoices, payments.
 * An act that locks an invoice and then pays or refunds takes this first.
 */
export function lockClientMoney(ctx: Context, clientId: string): Promise<void> {
  return takeLock(ctx.db, `money of ${clientId}`);
}

async function lockInvoices(
  ctx: Context,
  where: Prisma.InvoiceWhereInput,
  more: string[] = [],
): Promise<void> {
  const invoices = await ctx.db.invoice.findMany({ where, select: { id: true } });
  await lockRows(ctx.db, 'Invoice', [...invoices.map(({ id }) => id), ...more]);
}

export function lockBookingInvoices(ctx: Context, bookingId: string): Promise<void> {
  return lockInvoices(ctx, { bookingId });
}

/** Returns the payment freshly read, with it and every invoice that it could touch locked. */
export async function lockPayment(ctx: Context, id: string): Promise<WholePayment> {
  // Every payment is real.
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { clientId, bookingId } = await requirePayment(ctx, id);
  await lockClientMoney(ctx, clientId);
  const allocations = await ctx.db.allocation.findMany({ where: { paymentId: id } });
  await lockInvoices(
    ctx,
    { bookingId: { in: bookingId ? [bookingId] : [] } },
    allocations.map(({ invoiceId }) => invoiceId),
  );
  await lockRows(ctx.db, 'Payment', [id]);
  return requirePayment(ctx, id);
}
