import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { lineNames, moveLine, type SoldLine } from '../books/sale-cost.ts';
import { restateSale } from '../books/sale-position.ts';
import { issuedInvoice } from './line-money.ts';

/**
 * Sets a locked line's whole cost, such as to a cancellation's penalty. What is unpaid moves the payable, and what
 * was paid beyond it falls due from the supplier. Its invoice never changes.
 */
export async function changeCost(ctx: Context, line: SoldLine, cost: Minor): Promise<void> {
  const [payable, refundDue] = await moveLine(ctx, line, { cost });
  const lowered = payable.amount + refundDue.amount;
  const invoice = issuedInvoice(line);
  const names = lineNames(line);
  const entry = { day: today(ctx.clock), sourceId: line.id };

  // A line that is not invoiced has no cost in the books yet. One sold before they began earned nothing in them.
  if (line.opening || invoice) {
    const isOpening = line.opening || invoice?.opening;
    await postEntry(ctx, {
      ...entry,
      kind: isOpening ? 'opening' : 'cost_changed',
      invoiceId: invoice?.id,
      postings: [
        debit('supplier_payable', lowered, names),
        credit(isOpening ? 'owner_equity' : 'commission', lowered, names),
      ],
    });
  }
  // It names no invoice, because the refund stays due if that is voided.
  await postEntry(ctx, {
    ...entry,
    kind: 'cost_changed',
    postings: [refundDue, credit('supplier_payable', refundDue.amount, names)],
  });
  if (names.saleId) await restateSale(ctx, names.saleId, entry.day);
}
