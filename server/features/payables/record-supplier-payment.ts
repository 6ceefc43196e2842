import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { formatMoney, type Minor, sum } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import type { RecordSupplierPaymentInput } from '#shared/features/payables.ts';
import { toBase } from '#shared/money.ts';
import { credit, debit, postEntry, type Posting } from '../books/journal.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { lineNames, lockSaleLines, type SoldLine } from '../books/sale-cost.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { unsettled } from './line-money.ts';
import { getSupplierPayment, type SupplierPaymentView } from './read-supplier-payments.ts';
import { direction, ENTRY_KINDS, settleLine } from './settle-line.ts';

interface Share {
  line: SoldLine;
  amount: Minor;
}

async function lockShares(ctx: Context, { kind, shares }: RecordSupplierPaymentInput): Promise<Share[]> {
  const lines = await lockSaleLines(
    ctx,
    shares.map(({ saleLineId }) => saleLineId),
  );
  if (new Set(lines.map((line) => `${line.supplierId} ${line.costCurrency}`)).size > 1) {
    throw new AppError('MIXED_SUPPLIER_LINES');
  }
  return shares.map(({ saleLineId, amount }) => {
    const line = found(
      lines.find(({ id, supplierDueDate }) => id === saleLineId && supplierDueDate),
      'line',
    );
    const left = unsettled(line)[kind];
    if (amount > left) {
      throw new AppError('ABOVE_SUPPLIER_BALANCE', {
        line: line.description,
        balance: formatMoney(left, line.costCurrency),
      });
    }
    return { line, amount };
  });
}

/** One share's part of a total. It rounds the running figure, so the parts add up and none is negative. */
function partOf(total: Minor, shares: Share[], index: number): Minor {
  const amounts = shares.map(({ amount }) => amount);
  const upTo = (end: number): Minor =>
    Number((BigInt(total) * BigInt(sum(amounts.slice(0, end)))) / BigInt(sum(amounts)));
  return upTo(index + 1) - upTo(index);
}

function checkDeductions({ kind, withheld, fee }: RecordSupplierPaymentInput, baseAmount: Minor): void {
  if (withheld && kind !== 'commission')
    throw invalidField('withheld', 'Tax is withheld only from a commission.');
  if (kind !== 'payment' && (withheld ?? 0) + (fee ?? 0) > baseAmount) {
    throw invalidField(
      withheld ? 'withheld' : 'fee',
      `Tax and fees cannot be more than the ${formatMoney(baseAmount)} settled.`,
    );
  }
}

async function record(ctx: Context, input: RecordSupplierPaymentInput, requestHash: string): Promise<string> {
  const { kind, cashAccountId, idempotencyKey, reference } = input;
  const [withheld, fee, day] = [input.withheld ?? 0, input.fee ?? 0, input.date ?? today(ctx.clock)];
  if (day > today(ctx.clock))
    throw invalidField('date', 'Record it on or after the day that the money moves.');
  await requireOpenAccount(ctx, cashAccountId, 'cashAccountId');

  const shares = await lockShares(ctx, input);
  const { supplierId, costCurrency: currency } = found(shares[0], 'line').line;
  const amount = sum(shares.map((share) => share.amount));
  const exchangeRate = await rateToFreeze(ctx, {
    currency,
    day,
    given: input.exchangeRate,
    field: 'exchangeRate',
  });
  const baseAmount = toBase({ amount, currency }, exchangeRate);
  checkWithinLimit([amount, baseAmount], 'shares');
  checkDeductions(input, baseAmount);

  const postings: Posting[] = [];
  const rows = [];
  for (const [index, share] of shares.entries()) {
    const names = lineNames(share.line);
    const settled = await settleLine(ctx, share.line, kind, share.amount);
    const cleared = sum(settled.map((posting) => posting.amount));
    const moved = direction(kind) * partOf(baseAmount, shares, index);
    const [tax, charge] = [partOf(withheld, shares, index), partOf(fee, shares, index)];
    postings.push(
      ...settled,
      debit('exchange_difference', moved - cleared, names),
      debit('tax_withheld', tax, names),
      debit('fees', charge, names),
      credit('cash', moved + tax + charge, { ...names, cashAccountId }),
    );
    rows.push({ saleLineId: share.line.id, amount: share.amount, baseAmount: Math.abs(cleared) });
  }

  const number = await nextNumber(ctx, 'SP');
  const { id } = await ctx.db.supplierPayment.create({
    data: {
      number,
      kind,
      supplierId,
      cashAccountId,
      amount,
      currency,
      exchangeRate,
      baseAmount,
      withheld,
      fee,
      reference,
      idempotencyKey,
      requestHash,
      date: dayToDate(day),
      searchText: searchText(number, reference),
      createdAt: ctx.clock.now(),
      shares: { createMany: { data: rows } },
    },
  });
  await postEntry(ctx, { kind: ENTRY_KINDS[kind], day, sourceId: id, memo: number, postings });
  await recordEvent(ctx, 'supplier_payment.recorded', { id }, { number, kind, amount, currency });
  return id;
}

/** Pays a supplier, or receives its refund or commission. A rate other than a line's own books the difference. */
export async function recordSupplierPayment(
  ctx: Context,
  input: RecordSupplierPaymentInput,
): Promise<SupplierPaymentView> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { idempotencyKey } = input;
  const requestHash = sha256(JSON.stringify(input));
  const id = await inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `supplier payment ${idempotencyKey}`);
    const earlier = await ctx.db.supplierPayment.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return earlier.id;
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: earlier.number });
    return record(ctx, input, requestHash);
  });
  return getSupplierPayment(ctx, id);
}
