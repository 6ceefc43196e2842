import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { sum } from '#shared/currency.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { credit, postEntry, type Posting, reverseEntries } from '../books/journal.ts';
import { lineNames, lockSaleLines } from '../books/sale-cost.ts';
import { direction, ENTRY_KINDS, settleLine } from './settle-line.ts';

/** Takes a mistaken payment or receipt out of the books, and reopens what it settled. */
export function voidSupplierPayment(ctx: Context, { id, reason }: WithReason): Promise<void> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.supplierPayment.updateMany({
      where: { id, voidedAt: null },
      data: { voidedAt: ctx.clock.now(), voidReason: reason },
    });
    const payment = await ctx.db.supplierPayment.findUnique({ where: { id }, include: { shares: true } });
    const { kind, number, shares, supplierId, currency } = found(payment, 'supplier payment');
    if (count === 0) throw wrongState('supplier payment', 'already void', 'voided');
    const lines = await lockSaleLines(
      ctx,
      shares.map(({ saleLineId }) => saleLineId),
    );

    // The reversal restores the accounts as they stood. Since then a changed cost may have moved part of the money
    // between payable and refund due, and other payments may have taken a centavo of rounding.
    const remainder: Posting[] = [];
    for (const share of shares) {
      const line = found(
        lines.find((locked) => locked.id === share.saleLineId),
        'line',
      );
      if (kind === 'payment' && share.amount > line.paid)
        throw new AppError('SUPPLIER_REFUND_STANDS', { line: line.description });
      if (line.supplierId !== supplierId || line.costCurrency !== currency) {
        throw new AppError('SUPPLIER_LINE_MOVED', { line: line.description });
      }
      const settledAccount = kind === 'payment' ? 'supplier_payable' : 'due_from_suppliers';
      const reversed = -direction(kind) * Number(share.baseAmount);
      const left = (await settleLine(ctx, line, kind, -Number(share.amount))).map((posting) =>
        posting.account === settledAccount ? { ...posting, amount: posting.amount - reversed } : posting,
      );
      remainder.push(
        ...left,
        credit('exchange_difference', sum(left.map(({ amount }) => amount)), lineNames(line)),
      );
    }
    await reverseEntries(ctx, { sourceId: id });
    await postEntry(ctx, {
      kind: ENTRY_KINDS[kind],
      day: today(ctx.clock),
      sourceId: id,
      memo: number,
      postings: remainder,
    });
    await recordEvent(ctx, 'supplier_payment.voided', { id }, { number, reason });
  });
}
