import type { Context } from '#server/platform/context.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, startOfMonth } from '#shared/days.ts';
import type { Period } from '#shared/features/reports.ts';
import { can } from '#shared/permissions.ts';
import { cashFlow } from '../reports/cash-flow.ts';
import { within } from '../reports/periods.ts';
import { valueAt } from '../reports/report.ts';
import { salesByMonth } from '../reports/sales.ts';
import { trendMonths } from './months.ts';

/** In centavos, as the reports give them. */
interface MonthFigures extends Period {
  sales: Minor;
  /** Null without the `costs` permission, since it is a margin. */
  netCommission: Minor | null;
  /** From clients: after refunds, fees and withheld tax. */
  received: Minor;
  /** On the period's last day. */
  receivable: Minor;
}

export interface MoneySummary {
  /** Up to today. */
  thisMonth: MonthFigures;
  /** Oldest first. */
  earlier: MonthFigures[];
}

export async function summariseMoney(ctx: Context, today: Day): Promise<MoneySummary> {
  const earlier = trendMonths(today, 'back').slice(0, -1);
  const period = { from: earlier[0]?.from ?? today, to: today };
  const sales = await salesByMonth.rows(ctx, period);
  const cash = await cashFlow.rows(ctx, period);
  // One pass for every month's balance, where the ageing report would take one for each.
  const owed = await ctx.db.$queryRaw<{ day: Date; change: bigint }[]>`
    SELECT ${period.from}::date AS day, coalesce(sum(amount), 0)::bigint AS change
    FROM "JournalLine" WHERE account = 'receivable' AND day < ${period.from}::date
    UNION ALL
    SELECT day, sum(amount)::bigint
    FROM "JournalLine" WHERE account = 'receivable' AND ${within('day', period)} GROUP BY day`;

  const figures = ({ from, to }: Period): MonthFigures => ({
    from,
    to,
    sales: valueAt(sales, from, 'sales'),
    netCommission: can(ctx.actor, 'costs:view') ? valueAt(sales, from, 'netCommission') : null,
    received: valueAt(cash, from, 'clients'),
    receivable: sum(owed.filter(({ day }) => dateToDay(day) <= to).map(({ change }) => Number(change))),
  });
  return { thisMonth: figures({ from: startOfMonth(today), to: today }), earlier: earlier.map(figures) };
}
