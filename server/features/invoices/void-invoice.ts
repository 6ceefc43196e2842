import { type Context, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dateToDay } from '#shared/days.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { credit, debit, postEntry, reverseEntries, saleOf } from '../books/journal.ts';
import { lockSaleLines } from '../books/sale-cost.ts';
import { unsellLines } from '../books/sell-lines.ts';
import type { WholeInvoice } from './invoice-view.ts';
import { lockInvoice } from './read-invoices.ts';
import { releasePaid } from './release-paid.ts';
import { SUPPLIER_ACCOUNTS, voidCreditNote } from './void-credit-note.ts';

/**
 * Takes out what corrections have left of the lines' cost, each on its own day. They are not simply reversed, because
 * a refund that one made due from a supplier is still due. What a supplier was paid stays, as an advance.
 */
async function unbookCorrections(ctx: Context, invoice: WholeInvoice): Promise<void> {
  const leftovers = await ctx.db.journalLine.groupBy({
    by: ['day', 'account', 'saleLineId', 'supplierId'],
    where: {
      saleLineId: { in: invoice.lines.map(({ saleLineId }) => saleLineId) },
      kind: 'cost_changed',
      // A change of supplier also moves the line's price from one's name to the other's.
      account: { in: [...SUPPLIER_ACCOUNTS, 'receivable'] },
    },
    _sum: { amount: true },
    orderBy: { day: 'asc' },
  });
  const sale = { clientId: invoice.clientId, invoiceId: invoice.id, saleId: saleOf(invoice) };
  for (const day of new Set(leftovers.map((row) => dateToDay(row.day)))) {
    const postings = leftovers
      .filter((row) => dateToDay(row.day) === day)
      .flatMap(({ account, saleLineId, supplierId, _sum }) => {
        const names = { ...sale, saleLineId, supplierId };
        const amount = Number(_sum.amount);
        return [
          debit('commission', amount, names),
          credit(account === 'receivable' ? account : 'supplier_payable', amount, names),
        ];
      });
    await postEntry(ctx, {
      kind: 'cost_changed',
      day,
      invoiceId: invoice.id,
      memo: invoice.number,
      postings,
    });
  }
}

/** Takes a mistaken invoice out of the books, with its credit notes. What was paid on it becomes the client's credit. */
export function voidInvoice(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const invoice = await lockInvoice(ctx, id);
    if (invoice.status === 'void') throw wrongState('invoice', 'already void', 'voided');

    await lockSaleLines(
      ctx,
      invoice.lines.map(({ saleLineId }) => saleLineId),
    );
    await releasePaid(ctx, id, Number(invoice.total - invoice.credited - invoice.balance));
    // Newest first: a note from before a change takes all the waived cost that the later ones have left.
    for (const note of invoice.creditNotes.toReversed())
      if (!note.voidedAt) await voidCreditNote(ctx, { id: note.id, reason }, { withInvoice: true });
    await ctx.db.invoice.update({
      where: { id, status: { not: 'void' } },
      data: { status: 'void', balance: 0, baseBalance: 0, voidReason: reason, version: { increment: 1 } },
    });
    await ctx.db.allocation.updateMany({
      where: { invoiceId: id, status: 'proposed' },
      data: { status: 'released' },
    });

    if (invoice.issueDate) {
      await reverseEntries(ctx, { invoiceId: id, kind: invoice.opening ? 'opening' : 'invoice_issued' });
      await unbookCorrections(ctx, invoice);
      await unsellLines(ctx, id);
    }
    await recordEvent(ctx, 'invoice.voided', invoice, { number: invoice.number, reason });
  });
}
