import type { Context } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Invoice } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { toBase } from '#shared/money.ts';

/**
 * Lowers the balance of an invoice whose row the caller has locked, and returns the centavos of receivable cleared.
 * That is at the invoice's own rate, and the payment that settles it takes whatever centavos remain.
 */
export async function lowerBalance(ctx: Context, invoice: Invoice, amount: Minor): Promise<Minor> {
  const settles = amount === Number(invoice.balance);
  const remaining = Number(invoice.baseBalance);
  const atOwnRate = toBase({ amount, currency: invoice.currency }, invoice.exchangeRate.toFixed());
  const cleared = settles ? remaining : Math.min(atOwnRate, remaining);

  await ctx.db.invoice.update({
    where: { id: invoice.id, status: 'sent', balance: invoice.balance },
    data: {
      balance: { decrement: amount },
      baseBalance: { decrement: cleared },
      status: settles ? 'paid' : 'sent',
    },
    select: { id: true },
  });
  if (settles) await recordEvent(ctx, 'invoice.paid', invoice, { number: invoice.number });
  return cleared;
}

/** Undoes `lowerBalance`. */
export async function restoreBalance(
  ctx: Context,
  invoiceId: string,
  amount: bigint,
  cleared: bigint,
): Promise<void> {
  await ctx.db.invoice.update({
    where: { id: invoiceId, status: { in: ['sent', 'paid'] } },
    data: { balance: { increment: amount }, baseBalance: { increment: cleared }, status: 'sent' },
  });
}
