import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Supplier } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { addDays, dateToDay, type Day, dayToDate } from '#shared/days.ts';
import { CLAIM_DAYS } from '#shared/features/payables.ts';
import { percentOf } from '#shared/money.ts';
import { credit, debit, postEntry } from './journal.ts';
import { atCostRate, lineNames, SOLD_LINE_INCLUDE, type SoldLine } from './sale-cost.ts';

type Terms = Pick<Supplier, 'payDaysAfterSale' | 'payDaysBeforeTravel'>;

/** The earliest day that the terms give, but not before the sale. With no terms, the day of travel. */
function dueByTerms(terms: Terms | null, sold: Day, travel: Day | null): Day {
  const { payDaysAfterSale: after = null, payDaysBeforeTravel: before = null } = terms ?? {};
  const days = [
    ...(after === null ? [] : [addDays(sold, after)]),
    ...(before === null || !travel ? [] : [addDays(travel, -before)]),
  ];
  const due = days.toSorted()[0] ?? travel ?? sold;
  return due < sold ? sold : due;
}

/** Sets a locked line's whole commission from its supplier, and books the change. */
export async function bookCommission(
  ctx: Context,
  line: SoldLine,
  commission: Minor,
  dueDate: Day,
): Promise<void> {
  const baseCommission = atCostRate(line, commission);
  await ctx.db.saleLine.update({
    where: { id: line.id },
    data: { commission, baseCommission, claimDueDate: dayToDate(dueDate), costVersion: { increment: 1 } },
  });
  const change = baseCommission - Number(line.baseCommission);
  const names = lineNames(line);
  await postEntry(ctx, {
    kind: 'supplier_commission_due',
    day: today(ctx.clock),
    sourceId: line.id,
    postings: [debit('due_from_suppliers', change, names), credit('commission', change, names)],
  });
}

/** Counts a paid-direct line in sales or, with a negative amount, takes it out again. */
export function postDirectSale(ctx: Context, line: SoldLine, baseAmount: Minor): Promise<void> {
  const names = lineNames(line);
  return postEntry(ctx, {
    kind: 'supplier_commission_due',
    day: today(ctx.clock),
    sourceId: line.id,
    postings: [debit('direct_cost', baseAmount, names), credit('direct_sales', baseAmount, names)],
  });
}

/**
 * Call it when a real booking is made and when a real invoice is issued. Each line not sold before gets the day on
 * which its supplier is to be paid, and one that is paid direct counts in sales and earns the supplier's commission.
 */
export async function sellLines(
  ctx: Context,
  sale: { bookingId: string } | { invoiceId: string },
): Promise<void> {
  const lines = await ctx.db.saleLine.findMany({
    where: { supplierDueDate: null, ...('bookingId' in sale ? sale : { invoiceLines: { some: sale } }) },
    include: { ...SOLD_LINE_INCLUDE, supplier: true },
  });
  const sold = today(ctx.clock);
  for (const line of lines) {
    const travel = dateToDay(line.startDate ?? line.booking?.startDate ?? null);
    await ctx.db.saleLine.update({
      where: { id: line.id },
      data: { supplierDueDate: dayToDate(dueByTerms(line.supplier, sold, travel)) },
    });
    if (line.kind !== 'paid_direct') continue;

    await postDirectSale(ctx, line, Number(line.baseAmount));
    const commission = percentOf(Number(line.amount), line.supplier?.commissionPercent?.toFixed() ?? '0');
    const end = dateToDay(line.endDate ?? line.booking?.endDate ?? null) ?? travel ?? sold;
    if (commission > 0) await bookCommission(ctx, line, commission, addDays(end, CLAIM_DAYS));
  }
}

/** Call it when an invoice is voided. Its lines that are on no booking earn no more than was already received. */
export async function unsellLines(ctx: Context, invoiceId: string): Promise<void> {
  const lines = await ctx.db.saleLine.findMany({
    where: { bookingId: null, commission: { gt: 0 }, invoiceLines: { some: { invoiceId } } },
    include: SOLD_LINE_INCLUDE,
  });
  for (const line of lines)
    await bookCommission(ctx, line, Number(line.commissionReceived), today(ctx.clock));
}
