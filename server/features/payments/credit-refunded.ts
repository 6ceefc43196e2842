import type { Context } from '#server/platform/context.ts';
import type { Refund } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { prorate } from '#shared/money.ts';
import { creditInvoice } from '../invoices/credit-invoice.ts';
import { leftToCredit } from '../invoices/credit-note-view.ts';
import { requireInvoice } from '../invoices/read-invoices.ts';

/** Shares a credit between invoice lines, in proportion to what is left of each. */
export function spreadCredit(
  amount: Minor,
  lines: { id: string; left: Minor }[],
): { invoiceLineId: string; amount: Minor }[] {
  const standing = lines.filter(({ left }) => left > 0);
  let whole = sum(standing.map(({ left }) => left));
  let toCredit = amount;
  return standing.flatMap(({ id, left }) => {
    const part = prorate(toCredit, left, whole);
    whole -= left;
    toCredit -= part;
    return part > 0 ? [{ invoiceLineId: id, amount: part }] : [];
  });
}

/**
 * Credits an invoice with what a refund took off it, out of the agency's commission. A pass-through line's cost falls
 * with its price, so it takes only what the other lines cannot.
 */
export async function creditRefunded(
  ctx: Context,
  refund: Refund,
  invoiceId: string,
  amount: Minor,
): Promise<void> {
  if (amount === 0) return;
  const invoice = await requireInvoice(ctx, invoiceId);
  const standing = (passesThrough: boolean): { id: string; left: Minor }[] =>
    invoice.lines
      .filter(({ saleLine }) => (saleLine.kind === 'pass_through') === passesThrough)
      .map((line) => ({ id: line.id, left: leftToCredit(line).amount }));
  const own = Math.min(amount, sum(standing(false).map(({ left }) => left)));
  await creditInvoice(ctx, {
    invoiceId,
    lines: [...spreadCredit(own, standing(false)), ...spreadCredit(amount - own, standing(true))],
    reason: refund.reason,
    idempotencyKey: `refund ${refund.id} ${invoiceId}`,
  });
}
