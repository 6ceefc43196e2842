import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { journalFigures } from '../books/figures.ts';
import { type Quarter, workQuarters } from './quarters.ts';
import { saleIncome, UNCOSTED_LINES } from './sale-income.ts';
import { closedQuarters, spanOf, type TaxRules, taxRules, type YearQuarter } from './tax-year.ts';

interface TaxPaymentView {
  id: string;
  quarter: number;
  date: Day;
  amount: Minor;
  account: string;
  reference: string | null;
  voidReason: string | null;
}

export interface Worksheet {
  year: number;
  today: Day;
  /** The year's so far. The tax is before credits. */
  netCommission: Minor;
  tax: Minor;
  quarters: Quarter[];
  rules: TaxRules;
  /** What a change of the rules would rework. */
  closedQuarters: YearQuarter[];
  vat: { standing: 'below' | 'near' | 'above'; collected: Minor };
  /** How many of the year's sales have a line with no cost. */
  uncostedSales: number;
  /** How many payments with tax withheld still lack their Form 2307. */
  missingForms: { clients: number; suppliers: number };
  payments: TaxPaymentView[];
}

function vatStanding(
  netCommission: Minor,
  { vatThreshold, vatWarningPercent }: TaxRules,
): Worksheet['vat']['standing'] {
  if (netCommission > vatThreshold) return 'above';
  return netCommission * 100 >= vatThreshold * vatWarningPercent ? 'near' : 'below';
}

async function taxPayments(ctx: Context, year: number): Promise<TaxPaymentView[]> {
  const rows = await ctx.db.taxPayment.findMany({
    where: { year },
    include: { cashAccount: { select: { name: true } } },
    orderBy: [{ date: 'asc' }, { id: 'asc' }],
  });
  return rows.map(({ id, quarter, date, amount, cashAccount, reference, voidReason }) => ({
    id,
    quarter,
    date: dateToDay(date),
    amount: Number(amount),
    account: cashAccount.name,
    reference,
    voidReason,
  }));
}

/** Net commission is a margin, so finance alone does not open it. */
export async function taxWorksheet(ctx: Context, year: number): Promise<Worksheet> {
  if (!can(ctx.actor, 'costs:view')) throw new AppError('NOT_ALLOWED');
  const rules = await taxRules(ctx, year);
  const quarters = await workQuarters(ctx, year, rules);
  const netCommission = sum(quarters.map((quarter) => quarter.netCommission));
  const days = daySpan(spanOf(year));
  const { collected } = await journalFigures(ctx, {
    account: { in: ['cash', 'fees', 'tax_withheld'] },
    day: days,
  });
  const [uncosted] = await ctx.db.$queryRaw<{ sales: number }[]>`
    SELECT count(*)::int AS sales FROM (
      SELECT "saleId" FROM (${saleIncome(rules.basis, spanOf(year))}) AS income
      WHERE "saleId" IN (SELECT "saleId" FROM (${UNCOSTED_LINES}) AS lines)
      GROUP BY "saleId" HAVING sum(earned) <> 0) AS flagged`;

  return {
    year,
    today: today(ctx.clock),
    netCommission,
    tax: sum(quarters.map(({ tax }) => tax)),
    quarters,
    rules,
    closedQuarters: await closedQuarters(ctx, year),
    vat: {
      standing: vatStanding(netCommission, rules),
      collected: collected + sum(quarters.map(({ filed }) => filed.collected)),
    },
    uncostedSales: uncosted?.sales ?? 0,
    missingForms: {
      clients: await ctx.db.payment.count({
        where: {
          date: days,
          status: 'verified',
          taxWithheld: { gt: 0 },
          files: { none: { kind: 'form_2307' } },
        },
      }),
      suppliers: await ctx.db.supplierPayment.count({
        where: { date: days, voidedAt: null, withheld: { gt: 0 }, certificateId: null },
      }),
    },
    payments: await taxPayments(ctx, year),
  };
}
