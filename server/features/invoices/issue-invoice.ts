import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dayToDate } from '#shared/days.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { credit, debit, postEntry, type Posting, saleOf } from '../books/journal.ts';
import { lockSaleLines } from '../books/sale-cost.ts';
import { sellLines } from '../books/sell-lines.ts';
import type { InvoiceView, WholeInvoice } from './invoice-view.ts';
import { getInvoice, lockInvoice, requireInvoice } from './read-invoices.ts';

/** The client owes the price. The cost is owed on to the supplier, and only the rest is earned. */
function salePostings({ id, bookingId, clientId, lines }: WholeInvoice): Posting[] {
  const sale = { clientId, invoiceId: id, saleId: saleOf({ id, bookingId }) };
  return lines.flatMap(({ baseAmount, saleLine }) => {
    const names = { ...sale, saleLineId: saleLine.id, supplierId: saleLine.supplierId };
    return [
      debit('receivable', Number(baseAmount), names),
      credit('supplier_payable', Number(saleLine.baseCost), names),
      credit('commission', Number(baseAmount - saleLine.baseCost), names),
    ];
  });
}

/** Freezes a draft and puts it in the books. Issuing it again changes nothing. */
export function issueInvoice(ctx: Context, id: string): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { lines } = await lockInvoice(ctx, id);
    // Read again under the lock, so that a cost corrected at this moment is not missed.
    await lockSaleLines(
      ctx,
      lines.map(({ saleLineId }) => saleLineId),
    );
    const invoice = await requireInvoice(ctx, id);
    if (!mayBill(ctx, invoice.booking)) throw new AppError('NOT_BOOKING_OWNER');

    const day = today(ctx.clock);
    const client = await ctx.db.client.findUniqueOrThrow({ where: { id: invoice.clientId } });
    const { count } = await ctx.db.invoice.updateMany({
      where: { id, status: 'draft' },
      data: {
        status: invoice.total > 0 ? 'sent' : 'paid',
        issueDate: dayToDate(day),
        billedName: client.billingName ?? client.name,
        billedAddress: client.billingAddress ?? client.address,
        billedTin: client.tin,
        version: { increment: 1 },
      },
    });

    if (count > 0) {
      const { number, total, currency, testUserId } = invoice;
      if (!testUserId) {
        await postEntry(ctx, {
          kind: 'invoice_issued',
          day,
          invoiceId: id,
          memo: number,
          postings: salePostings(invoice),
        });
        await sellLines(ctx, { invoiceId: id });
      }
      await recordEvent(ctx, 'invoice.issued', invoice, { number, amount: Number(total), currency });
    }
    const issued = await getInvoice(ctx, id);
    if (issued.status === 'void') throw wrongState('invoice', issued.status, 'issued');
    return issued;
  });
}
