import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import type { Payment } from '#server/platform/generated/client.ts';
import type { Money } from '#shared/currency.ts';
import { UNBILLED_LINE } from '../bookings/booking-view.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import type { InvoiceView } from '../invoices/invoice-view.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { getInvoice, requireInvoice } from '../invoices/read-invoices.ts';
import { spendHolding } from './allocate.ts';
import { lockBookingInvoices, lockClientMoney } from './lock-money.ts';
import { billedAt, draw, meet, pricingOf, purseOf } from './purse.ts';

function heldFor(ctx: Context, bookingId: string): Promise<Payment[]> {
  return ctx.db.payment.findMany({ where: { bookingId, deposit: { gt: 0 } }, orderBy: { id: 'asc' } });
}

/** Turns what is held for a booking into the client's credit, except the oldest deposits up to `keep`, in its currency. */
export async function releaseDeposits(ctx: Context, bookingId: string, keep?: Money): Promise<void> {
  let room = keep?.amount ?? 0;
  for (const payment of await heldFor(ctx, bookingId)) {
    const { id, number, clientId } = payment;
    const purse = purseOf(payment, 'deposit');
    if (keep && room > 0) {
      const billed = billedAt(
        payment,
        keep.currency,
        (payment.depositRate ?? payment.exchangeRate).toFixed(),
      );
      const { settled, used } = meet(purse.amount, pricingOf(payment), room, billed);
      room -= settled;
      draw(purse, used);
    }
    if (purse.amount === 0) continue;
    await ctx.db.payment.update({
      where: { id, deposit: payment.deposit },
      data: {
        deposit: { decrement: purse.amount },
        baseDeposit: { decrement: purse.base },
        credit: { increment: purse.amount },
        baseCredit: { increment: purse.base },
      },
    });
    await postEntry(ctx, {
      kind: 'credit_released',
      day: today(ctx.clock),
      paymentId: id,
      memo: number,
      postings: [
        debit('client_credit', purse.base, { clientId, saleId: bookingId }),
        credit('client_credit', purse.base, { clientId }),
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
