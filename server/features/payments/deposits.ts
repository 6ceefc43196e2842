import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import type { Payment } from '#server/platform/generated/client.ts';
import { UNBILLED_LINE } from '../bookings/booking-view.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import type { InvoiceView } from '../invoices/invoice-view.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { getInvoice, requireInvoice } from '../invoices/read-invoices.ts';
import { spendHolding } from './allocate.ts';
import { lockBookingInvoices, lockClientMoney } from './lock-money.ts';

function heldFor(ctx: Context, bookingId: string): Promise<Payment[]> {
  return ctx.db.payment.findMany({ where: { bookingId, deposit: { gt: 0 } }, orderBy: { id: 'asc' } });
}

/** Turns what is still held for a booking into the client's credit. */
async function releaseDeposits(ctx: Context, bookingId: string): Promise<void> {
  for (const { id, number, clientId, deposit, baseDeposit } of await heldFor(ctx, bookingId)) {
    await ctx.db.payment.update({
      where: { id, deposit },
      data: {
        deposit: 0,
        baseDeposit: 0,
        credit: { increment: deposit },
        baseCredit: { increment: baseDeposit },
      },
    });
    await postEntry(ctx, {
      kind: 'credit_released',
      day: today(ctx.clock),
      paymentId: id,
      memo: number,
      postings: [
        debit('client_credit', Number(baseDeposit), { clientId, saleId: bookingId }),
        credit('client_credit', Number(baseDeposit), { clientId }),
      ],
    });
  }
}

/** Puts a booking's deposits on its open invoices, which the caller has locked, oldest first. */
export async function applyDeposits(ctx: Context, bookingId: string): Promise<void> {
  const ids = (await heldFor(ctx, bookingId)).map(({ id }) => id);
  if (ids.length === 0) return;
  await lockRows(ctx.db, 'Payment', ids);

  const invoices = await ctx.db.invoice.findMany({ where: { bookingId }, orderBy: { id: 'asc' } });
  for (const { id: invoiceId, clientId } of invoices.filter(({ status }) => status === 'sent')) {
    for (const payment of await heldFor(ctx, bookingId)) {
      // An invoice may be billed to someone else, who has no claim on this money.
      if (payment.clientId !== clientId) continue;
      const rate = (payment.depositRate ?? payment.exchangeRate).toFixed();
      await spendHolding(ctx, { payment, from: 'deposit', invoiceId, rate });
    }
  }

  const unbilled = await ctx.db.saleLine.count({ where: { bookingId, ...UNBILLED_LINE } });
  if (unbilled === 0 && invoices.every(({ status }) => status !== 'draft'))
    await releaseDeposits(ctx, bookingId);
}

/** Issues an invoice, and settles what it can of it with its booking's deposits. */
export function issueWithDeposits(ctx: Context, id: string): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, bookingId } = await requireInvoice(ctx, id);
    if (!bookingId) return issueInvoice(ctx, id);
    await lockClientMoney(ctx, clientId);
    await lockBookingInvoices(ctx, bookingId);
    await issueInvoice(ctx, id);
    await applyDeposits(ctx, bookingId);
    return getInvoice(ctx, id);
  });
}
