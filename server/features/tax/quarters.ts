import type { Context } from '#server/platform/context.ts';
import { type Minor, sum } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { QUARTERS, type WorkingStep } from '#shared/features/tax.ts';
import { percentOf } from '#shared/money.ts';
import { figuresOf } from '../books/sale-figures.ts';
import { saleIncome } from './sale-income.ts';
import { dueDateOf, type Span, spanOf, type TaxRules } from './tax-year.ts';

const FILED = ['commission', 'collected', 'withheld', 'paid'] as const;

export interface Quarter extends Span, Record<WorkingStep, Minor> {
  quarter: (typeof QUARTERS)[number];
  dueDate: Day;
  /** What the quarter adds to the year's tax, before credits. */
  tax: Minor;
  withheld: Minor;
  /** What was entered for it from before the books began. */
  filed: Record<(typeof FILED)[number], Minor>;
}

type Sums<Name extends string> = (Record<Name, bigint | null> & { quarter: number })[];

function pick<Name extends string>(
  rows: Sums<Name>,
  quarter: number,
  names: readonly Name[],
): Record<Name, Minor> {
  const row = rows.find((candidate) => candidate.quarter === quarter);
  return figuresOf(names, (name) => Number(row?.[name] ?? 0));
}

/** The return is cumulative: each quarter works from the year to date, and takes off what went before. */
export async function workQuarters(ctx: Context, year: number, rules: TaxRules): Promise<Quarter[]> {
  const span = spanOf(year);
  const sales = await ctx.db.$queryRaw<Sums<'earned' | 'fromSuppliers' | 'exchange'>>`
    SELECT extract(quarter FROM day)::int AS quarter, sum(earned)::bigint AS earned,
      sum("fromSuppliers")::bigint AS "fromSuppliers", sum(exchange)::bigint AS exchange
    FROM (${saleIncome(rules.basis, span)}) AS income GROUP BY 1`;
  const journal = await ctx.db.$queryRaw<Sums<'adjustments' | 'withheld'>>`
    SELECT extract(quarter FROM day)::int AS quarter,
      sum(-amount) FILTER (WHERE account <> 'tax_withheld')::bigint AS adjustments,
      sum(amount) FILTER (WHERE account = 'tax_withheld')::bigint AS withheld
    FROM "JournalLine"
    WHERE day BETWEEN ${span.from}::date AND ${span.to}::date AND kind <> 'opening'
      AND (account = 'tax_withheld' OR (account IN ('commission', 'exchange_difference') AND "saleId" IS NULL))
    GROUP BY 1`;
  const payments = await ctx.db.$queryRaw<Sums<'paid'>>`
    SELECT quarter, sum(amount)::bigint AS paid FROM "TaxPayment"
    WHERE year = ${year} AND "voidReason" IS NULL GROUP BY quarter`;
  const filedQuarters = await ctx.db.filedQuarter.findMany({ where: { year } });

  const quarters: Quarter[] = [];
  for (const quarter of QUARTERS) {
    const previous = quarters.at(-1);
    const filed = pick(filedQuarters, quarter, FILED);
    const posted = pick(journal, quarter, ['adjustments', 'withheld']);
    const income = {
      ...pick(sales, quarter, ['earned', 'fromSuppliers', 'exchange']),
      adjustments: posted.adjustments,
      earlier: filed.commission,
    };
    const netCommission = sum(Object.values(income));
    const yearToDate = (previous?.yearToDate ?? 0) + netCommission;
    const taxable = Math.max(0, yearToDate - rules.allowance);
    const taxToDate = percentOf(taxable, rules.ratePercent);
    const withheld = posted.withheld + filed.withheld;
    const withheldToDate = (previous?.withheldToDate ?? 0) + withheld;
    const earlierDues = sum(quarters.map(({ due }) => due));
    const owed = taxToDate - withheldToDate - earlierDues;
    quarters.push({
      quarter,
      ...spanOf(year, quarter),
      dueDate: dueDateOf(year, quarter),
      ...income,
      filed,
      netCommission,
      yearToDate,
      allowance: rules.allowance,
      taxable,
      taxToDate,
      tax: taxToDate - (previous?.taxToDate ?? 0),
      withheld,
      withheldToDate,
      earlierDues,
      due: Math.max(0, owed),
      carriedForward: Math.max(0, -owed),
      paid: pick(payments, quarter, ['paid']).paid + filed.paid,
      unpaid: 0,
    });
  }

  // What was paid beyond one quarter's due covers the others, oldest first.
  let spare = sum(quarters.map(({ paid, due }) => Math.max(0, paid - due)));
  return quarters.map((quarter) => {
    const short = Math.max(0, quarter.due - quarter.paid);
    const covered = Math.min(short, spare);
    spare -= covered;
    return { ...quarter, unpaid: short - covered };
  });
}
