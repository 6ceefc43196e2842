import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Account, SaleLine } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { credit, postEntry, type Posting, reverseEntries } from '../books/journal.ts';
import { lineNames, lockSaleLines, raiseCost } from '../books/sale-cost.ts';
import { lockInvoice, visibleInvoices } from './read-invoices.ts';
import { restoreBalance } from './settle-invoice.ts';

export const SUPPLIER_ACCOUNTS: Account[] = ['supplier_payable', 'due_from_suppliers'];

/** One posting for each account and supplier, so that those which cancel each other are never posted. */
function netted(postings: Posting[]): Posting[] {
  const merged = new Map<string, Posting>();
  for (const posting of postings) {
    const key = `${posting.account} ${posting.supplierId}`;
    merged.set(key, { ...posting, amount: posting.amount + (merged.get(key)?.amount ?? 0) });
  }
  return [...merged.values()];
}

/**
 * Puts a credited cost back on its line. Reversing the note has done that in the books as things stood then, so this
 * posts only what has changed since: the supplier may have been paid, have refunded, or been replaced.
 */
async function restoreCost(
  ctx: Context,
  noteId: string,
  saleLineId: string,
  cost: Minor,
): Promise<Posting[]> {
  const [line] = await lockSaleLines(ctx, [saleLineId]);
  if (!line) return [];
  const names = lineNames(line);
  const then = await ctx.db.journalLine.findMany({
    where: { saleLineId, entry: { sourceId: noteId, reversesId: null } },
  });
  const postings = netted([
    ...(await raiseCost(ctx, saleLineId, cost)),
    ...then.flatMap(({ account, amount, supplierId, clientId, invoiceId }) => {
      const posted = { ...names, account, supplierId, clientId, invoiceId, amount: Number(amount) };
      const underPresentSupplier = { ...posted, supplierId: line.supplierId, amount: -posted.amount };
      return SUPPLIER_ACCOUNTS.includes(account) ? [posted] : [posted, underPresentSupplier];
    }),
  ]);
  return [...postings, credit('commission', sum(postings.map(({ amount }) => amount)), names)];
}

/** Returns the cost that a changed line's notes still hold back, and puts back the part of it that is a penalty. */
async function takeWaived(ctx: Context, { id, waivedCost, waivedPenalty }: SaleLine): Promise<Minor> {
  await ctx.db.saleLine.update({
    where: { id },
    data: { penalty: { increment: waivedPenalty }, waivedPenalty: 0 },
  });
  return Number(waivedCost);
}

/** The invoice owes the amount again. Money that the note gave back stays the client's credit, to apply again. */
export function voidCreditNote(
  ctx: Context,
  { id, reason }: WithReason,
  { withInvoice = false } = {},
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const note = found(
      await ctx.db.creditNote.findFirst({
        where: { id, invoice: visibleInvoices(ctx) },
        include: { lines: true },
      }),
      'credit note',
    );
    const { invoiceId, number, total } = note;
    if (note.followsChange && !withInvoice) throw new AppError('CREDIT_FOLLOWS_CHANGE', { number });
    const invoice = await lockInvoice(ctx, invoiceId);
    const { count } = await ctx.db.creditNote.updateMany({
      where: { id, voidedAt: null },
      data: { voidedAt: ctx.clock.now(), voidReason: reason },
    });
    if (count === 0) throw wrongState('credit note', 'already void', 'voided');

    const saleLines = await lockSaleLines(
      ctx,
      invoice.lines.map(({ saleLineId }) => saleLineId),
    );
    await restoreBalance(ctx, invoiceId, total, note.baseCleared);
    await ctx.db.invoice.update({ where: { id: invoiceId }, data: { credited: { decrement: total } } });
    const postings: Posting[] = [];
    for (const credited of note.lines) {
      const billed = invoice.lines.find((each) => each.id === credited.invoiceLineId);
      const line = found(
        saleLines.find((each) => each.id === billed?.saleLineId),
        'invoice line',
      );
      const wasChanged = !note.followsChange && line.changeCount !== credited.changeCount;
      if (wasChanged && !withInvoice) throw new AppError('CREDIT_BEFORE_CHANGE', { number });
      const cost = wasChanged ? await takeWaived(ctx, line) : Number(credited.cost);
      postings.push(...(await restoreCost(ctx, id, line.id, cost)));
    }
    if (!invoice.testUserId) {
      await reverseEntries(ctx, { sourceId: id });
      await postEntry(ctx, {
        kind: 'cost_changed',
        day: today(ctx.clock),
        invoiceId,
        memo: number,
        postings,
      });
    }
    await recordEvent(ctx, 'invoice.credit_voided', invoice, { number, reason });
  });
}
