import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { formatMoney, type Minor, sum } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import type { CreditInvoiceInput } from '#shared/features/invoices.ts';
import { prorate } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { credit, debit, postEntry, type Posting, saleOf } from '../books/journal.ts';
import { lockSaleLines, lowerCost } from '../books/sale-cost.ts';
import { creditNoteView, type CreditNoteView, leftToCredit } from './credit-note-view.ts';
import type { WholeInvoice } from './invoice-view.ts';
import { lockInvoice, requireInvoice } from './read-invoices.ts';
import { releasePaid } from './release-paid.ts';

interface CreditedLine {
  row: { invoiceLineId: string; changeCount: number } & Record<
    'amount' | 'baseAmount' | 'cost' | 'baseCost',
    Minor
  >;
  postings: Posting[];
}

async function creditLine(
  ctx: Context,
  invoice: WholeInvoice,
  { invoiceLineId, amount, cost: given }: CreditInvoiceInput['lines'][number],
  field: string,
  followsChange: boolean,
): Promise<CreditedLine> {
  const line = found(
    invoice.lines.find(({ id }) => id === invoiceLineId),
    'invoice line',
    `${field}.invoiceLineId`,
  );
  const left = leftToCredit(line);
  if (amount > left.amount) {
    const values = { line: line.description, left: formatMoney(left.amount, invoice.currency) };
    throw new AppError('ABOVE_CREDITABLE', values, `${field}.amount`);
  }
  if (given && !can(ctx.actor, 'costs:view')) throw new AppError('NOT_ALLOWED');

  const { saleLine } = line;
  // A pass-through line always costs its price.
  const cost =
    saleLine.kind === 'pass_through' && !followsChange
      ? Math.min(amount, Number(saleLine.cost))
      : (given ?? 0);
  const costPostings = await lowerCost(ctx, saleLine.id, cost);
  const baseCost = sum(costPostings.map((posting) => posting.amount));
  const baseAmount = prorate(left.baseAmount, amount, left.amount);
  const names = {
    clientId: invoice.clientId,
    invoiceId: invoice.id,
    saleId: saleOf(invoice),
    saleLineId: saleLine.id,
    supplierId: saleLine.supplierId,
  };
  return {
    row: { invoiceLineId, amount, baseAmount, cost, baseCost, changeCount: saleLine.changeCount },
    postings: [
      ...costPostings,
      debit(invoice.opening ? 'owner_equity' : 'commission', baseAmount - baseCost, names),
      credit('receivable', baseAmount, names),
    ],
  };
}

/** Takes a credit off the balance, first giving back what was paid beyond the rest. Returns the centavos cleared. */
async function creditBalance(
  ctx: Context,
  invoice: WholeInvoice,
  total: Minor,
  baseTotal: Minor,
): Promise<Minor> {
  const { id } = invoice;
  await releasePaid(ctx, id, total - Number(invoice.balance));
  const { balance, baseBalance } = await ctx.db.invoice.findUniqueOrThrow({ where: { id } });
  const settles = total === Number(balance);
  const cleared = settles ? Number(baseBalance) : Math.min(baseTotal, Number(baseBalance));
  await ctx.db.invoice.update({
    where: { id, status: 'sent', balance },
    data: {
      balance: { decrement: total },
      baseBalance: { decrement: cleared },
      credited: { increment: total },
      status: settles ? 'paid' : 'sent',
    },
  });
  const keepsMoney = total < Number(invoice.total - invoice.credited);
  if (settles && keepsMoney && invoice.status === 'sent')
    await recordEvent(ctx, 'invoice.paid', invoice, { number: invoice.number });
  return cleared;
}

/**
 * Issues a credit note. What the client had paid beyond the new price becomes their credit.
 * One that follows a change to a booking leaves every cost to that change.
 */
export function creditInvoice(
  ctx: Context,
  input: CreditInvoiceInput,
  { followsChange = false } = {},
): Promise<CreditNoteView> {
  const { invoiceId, reason, idempotencyKey } = input;
  const requestHash = sha256(JSON.stringify(input));

  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `credit note ${idempotencyKey}`);
    const { status, lines: billed } = await lockInvoice(ctx, invoiceId);
    const earlier = await ctx.db.creditNote.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return creditNoteView(earlier);
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: earlier.number });
    if (status === 'draft' || status === 'void') throw wrongState('invoice', status, 'credited');

    await lockSaleLines(
      ctx,
      billed.map(({ saleLineId }) => saleLineId),
    );
    const invoice = await requireInvoice(ctx, invoiceId);
    const lines: CreditedLine[] = [];
    for (const [at, line] of input.lines.entries())
      lines.push(await creditLine(ctx, invoice, line, `lines.${at}`, followsChange));
    const total = sum(lines.map(({ row }) => row.amount));
    const baseTotal = sum(lines.map(({ row }) => row.baseAmount));
    const baseCleared = await creditBalance(ctx, invoice, total, baseTotal);

    const day = today(ctx.clock);
    const number = await nextNumber(ctx, 'CN');
    const note = await ctx.db.creditNote.create({
      data: {
        number,
        invoiceId,
        reason,
        total,
        baseTotal,
        baseCleared,
        followsChange,
        idempotencyKey,
        requestHash,
        date: dayToDate(day),
        createdAt: ctx.clock.now(),
        lines: { createMany: { data: lines.map(({ row }) => row) } },
      },
    });

    if (!invoice.testUserId) {
      const entry = { day, invoiceId, sourceId: note.id, memo: number };
      const postings = lines.flatMap((line) => line.postings);
      await postEntry(ctx, { ...entry, kind: invoice.opening ? 'opening' : 'credit_note', postings });
      // Lines and payments in another currency are each rounded, and may leave a centavo between them.
      const names = { clientId: invoice.clientId, invoiceId, saleId: saleOf(invoice) };
      const gap = baseTotal - baseCleared;
      const rounding = [debit('receivable', gap, names), credit('exchange_difference', gap, names)];
      await postEntry(ctx, { ...entry, kind: 'credit_released', postings: rounding });
    }
    await recordEvent(ctx, 'invoice.credited', invoice, {
      number,
      amount: total,
      currency: invoice.currency,
      reason,
    });
    return creditNoteView(note);
  });
}
