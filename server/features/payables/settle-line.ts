import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import type { SupplierPaymentKind } from '#shared/features/payables.ts';
import { credit, type Posting } from '../books/journal.ts';
import { atCostRate, lineNames, moveLine, type SoldLine } from '../books/sale-cost.ts';

/** A refund shares a payment's kind of entry, so that those entries add up to what suppliers have kept. */
export const ENTRY_KINDS = {
  payment: 'supplier_paid',
  refund: 'supplier_paid',
  commission: 'supplier_paid_us',
} as const;

/** Whether the money goes out (1) or comes in (-1). */
export const direction = (kind: SupplierPaymentKind): number => (kind === 'payment' ? 1 : -1);

/** Settles so much of a locked line, or reopens it if negative. Returns the supplier's side, at the frozen rate. */
export async function settleLine(
  ctx: Context,
  line: SoldLine,
  kind: SupplierPaymentKind,
  amount: Minor,
): Promise<Posting[]> {
  if (kind !== 'commission')
    return moveLine(ctx, line, { paid: Number(line.paid) + direction(kind) * amount });

  const commissionReceived = Number(line.commissionReceived) + amount;
  const baseCommissionReceived = atCostRate(line, commissionReceived);
  await ctx.db.saleLine.update({
    where: { id: line.id },
    data: { commissionReceived, baseCommissionReceived, costVersion: { increment: 1 } },
  });
  return [
    credit(
      'due_from_suppliers',
      baseCommissionReceived - Number(line.baseCommissionReceived),
      lineNames(line),
    ),
  ];
}
