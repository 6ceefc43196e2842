import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import type { CorrectCostInput } from '#shared/features/payables.ts';
import { convert, type Pricing, toBase } from '#shared/money.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { lineNames, SOLD_LINE_INCLUDE, type SoldLine } from '../books/sale-cost.ts';
import { bookCommission, postDirectSale } from '../books/sell-lines.ts';
import { visibleSuppliers } from '../catalogue/suppliers.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { changeCost } from './change-cost.ts';
import { editLine } from './edit-line.ts';
import { issuedInvoice, type LineMoney } from './line-money.ts';
import { type Correction, getLine } from './read-payables.ts';

const FIXED_COST = {
  pass_through: 'A pass-through line always costs its price. Use a credit note to lower both.',
  paid_direct: 'The client pays this supplier direct, so the line has no cost.',
};

function update(
  ctx: Context,
  { id }: SoldLine,
  data: Prisma.SaleLineUncheckedUpdateInput,
): Promise<SoldLine> {
  return ctx.db.saleLine.update({
    where: { id },
    data: { ...data, costVersion: { increment: 1 } },
    include: SOLD_LINE_INCLUDE,
  });
}

const pricingOf = (line: SoldLine): Pricing => ({
  currency: line.costCurrency,
  exchangeRate: line.costRate.toFixed(),
});

/** Puts what the line has in the books under another supplier. No total moves. */
async function changeSupplier(ctx: Context, line: SoldLine, supplierId: string | null): Promise<SoldLine> {
  if (supplierId) {
    found(
      await ctx.db.supplier.findFirst({ where: { ...visibleSuppliers(), id: supplierId } }),
      'supplier',
      'supplierId',
    );
  }
  const after = await update(ctx, line, { supplierId });
  if (line.kind === 'paid_direct') {
    await postDirectSale(ctx, line, -Number(line.baseAmount));
    await postDirectSale(ctx, after, Number(line.baseAmount));
    return after;
  }
  const invoice = issuedInvoice(line);
  if (!invoice && !line.opening) return after;

  const balances = await ctx.db.journalLine.groupBy({
    by: ['account'],
    where: {
      saleLineId: line.id,
      supplierId: line.supplierId,
      OR: [
        { account: { in: ['supplier_payable', 'commission'] } },
        { account: 'receivable', kind: { in: ['invoice_issued', 'credit_note', 'cost_changed'] } },
      ],
    },
    _sum: { amount: true },
  });
  await postEntry(ctx, {
    kind: line.opening || invoice?.opening ? 'opening' : 'cost_changed',
    day: today(ctx.clock),
    invoiceId: invoice?.id,
    sourceId: line.id,
    postings: balances.flatMap(({ account, _sum }) => [
      credit(account, Number(_sum.amount), { ...lineNames(line), invoiceId: invoice?.id }),
      debit(account, Number(_sum.amount), { ...lineNames(after), invoiceId: invoice?.id }),
    ]),
  });
  return after;
}

async function newPricing(ctx: Context, line: SoldLine, input: CorrectCostInput): Promise<Pricing> {
  const { currency = line.costCurrency, exchangeRate: given } = input;
  if (currency === line.costCurrency && !given) return pricingOf(line);
  if (currency !== line.costCurrency && input.cost === undefined)
    throw invalidField('cost', `Enter the cost in ${currency}.`);
  return {
    currency,
    exchangeRate: await rateToFreeze(ctx, { currency, given, day: today(ctx.clock), field: 'exchangeRate' }),
  };
}

async function setCost(ctx: Context, line: SoldLine, cost: Minor, pricing: Pricing): Promise<SoldLine> {
  checkWithinLimit([toBase({ amount: cost, currency: pricing.currency }, pricing.exchangeRate)], 'cost');
  const isSameCurrency = pricing.currency === line.costCurrency;
  const carried = (amount: bigint): Minor =>
    isSameCurrency ? Number(amount) : convert(Number(amount), pricingOf(line), pricing);
  const penalty = line.status === 'cancelled' ? cost : Math.min(cost, carried(line.penalty));
  const unitCost = new Prisma.Decimal(cost - penalty).div(line.quantity).round().toNumber();
  checkWithinLimit([unitCost], 'cost');
  const repriced = await update(ctx, line, {
    unitCost,
    penalty,
    waivedCost: carried(line.waivedCost),
    waivedPenalty: carried(line.waivedPenalty),
    changeCount: { increment: isSameCurrency ? 0 : 1 },
    costCurrency: pricing.currency,
    costRate: pricing.exchangeRate,
  });
  await changeCost(ctx, repriced, cost);
  return update(ctx, line, {});
}

function stateOf({ cost, currency, supplier }: LineMoney): Correction['from'] {
  return { cost, currency, supplier: supplier?.name ?? null };
}

/** Corrects a sold line's cost or supplier, or enters a cost that was missing. Its invoice never changes. */
export function correctCost(ctx: Context, input: CorrectCostInput): Promise<LineMoney> {
  return editLine(ctx, input, async (ctx, before) => {
    const { id, kind } = before;
    const { cost = Number(before.cost), supplierId = before.supplierId, reason } = input;
    const pricing = await newPricing(ctx, before, input);
    const isRepriced =
      pricing.currency !== before.costCurrency || !before.costRate.equals(pricing.exchangeRate);
    const isMoved = supplierId !== before.supplierId;
    const isEntered = kind === 'standard' && before.unitCost === null && input.cost !== undefined;
    const isRecosted = isRepriced || isEntered || cost !== Number(before.cost);
    if (!isMoved && !isRecosted) throw invalidField('cost', 'Change the cost or the supplier.');
    if (isRecosted && kind !== 'standard') throw invalidField('cost', FIXED_COST[kind]);
    if ((isMoved || isRepriced) && (before.paid > 0 || before.commissionReceived > 0)) {
      throw new AppError('SUPPLIER_MONEY_MOVED', { line: before.description });
    }
    const from = stateOf(await getLine(ctx, id));

    // A commission is booked under its supplier and in its currency, so it steps aside while those change.
    const claimDueDate = (isMoved || isRepriced) && before.commission > 0 && dateToDay(before.claimDueDate);
    if (claimDueDate) await bookCommission(ctx, before, 0, claimDueDate);
    let line = isMoved ? await changeSupplier(ctx, before, supplierId) : before;
    if (isRecosted) line = await setCost(ctx, line, cost, pricing);
    if (claimDueDate) {
      const commission = Number(before.commission);
      const kept =
        pricing.currency === before.costCurrency
          ? commission
          : convert(commission, pricingOf(before), pricing);
      await bookCommission(ctx, line, kept, claimDueDate);
    }
    await recordEvent(
      ctx,
      'payable.corrected',
      { id },
      { reason, from, to: stateOf(await getLine(ctx, id)) },
    );
  });
}
