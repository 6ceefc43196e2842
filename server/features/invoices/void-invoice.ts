import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { credit, debit, postEntry, reverseEntries } from '../books/journal.ts';
import { requireInvoice } from './read-invoices.ts';

/** Takes a mistaken invoice out of the books. What was paid on it becomes the client's credit. */
export function voidInvoice(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Invoice', [id]);
    const invoice = await requireInvoice(ctx, id);
    const { count } = await ctx.db.invoice.updateMany({
      where: { id, status: { not: 'void' } },
      data: { status: 'void', balance: 0, baseBalance: 0, voidReason: reason, version: { increment: 1 } },
    });
    if (count === 0) throw wrongState('invoice', 'already void', 'voided');

    const names = { clientId: invoice.clientId };
    for (const { paymentId, baseAmount } of invoice.allocations) {
      // It names the payment, so that voiding the payment later takes this credit back too.
      await postEntry(ctx, {
        kind: 'credit_released',
        day: today(ctx.clock),
        invoiceId: id,
        paymentId,
        postings: [
          debit('receivable', Number(baseAmount), names),
          credit('client_credit', Number(baseAmount), names),
        ],
      });
    }
    await ctx.db.allocation.updateMany({ where: { invoiceId: id }, data: { status: 'released' } });
    await reverseEntries(ctx, { invoiceId: id, kind: 'invoice_issued' });
    await recordEvent(ctx, 'invoice.voided', invoice, { number: invoice.number, reason });
  });
}
