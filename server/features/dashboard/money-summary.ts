import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import { addDays, type Day, daySpan, startOfMonth } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { journalFigures } from '../books/figures.ts';
import { notYetDue, overdueInvoices, visibleInvoices } from '../invoices/read-invoices.ts';
import { visiblePayments } from '../payments/read-payments.ts';

/** In centavos, from the journal. */
interface MonthFigures {
  from: Day;
  to: Day;
  sales: Minor;
  collected: Minor;
  /** Null without the `costs` permission, since it is a margin. */
  netCommission: Minor | null;
}

export interface MoneySummary {
  thisMonth: MonthFigures;
  lastMonth: MonthFigures;
  receivable: Minor;
  overdueInvoices: { count: number; balance: Minor };
  draftInvoices: number;
  paymentsToVerify: number;
}

async function monthFigures(ctx: Context, from: Day): Promise<MonthFigures> {
  const to = addDays(startOfMonth(from, 1), -1);
  const { sales, collected, netCommission } = await journalFigures(ctx, { day: daySpan({ from, to }) });
  return { from, to, sales, collected, netCommission: can(ctx.actor, 'costs:view') ? netCommission : null };
}

export async function summariseMoney(ctx: Context, today: Day): Promise<MoneySummary> {
  const overdue = await ctx.db.invoice.aggregate({
    where: { ...visibleInvoices(ctx), ...overdueInvoices(ctx) },
    _count: true,
    _sum: { baseBalance: true },
  });
  return {
    thisMonth: await monthFigures(ctx, startOfMonth(today)),
    lastMonth: await monthFigures(ctx, startOfMonth(today, -1)),
    receivable: (await journalFigures(ctx, { account: 'receivable' })).receivable,
    overdueInvoices: {
      count: overdue._count,
      balance: Number(overdue._sum.baseBalance) - (await notYetDue(ctx)),
    },
    draftInvoices: await ctx.db.invoice.count({ where: { ...visibleInvoices(ctx), status: 'draft' } }),
    paymentsToVerify: await ctx.db.payment.count({
      where: { ...visiblePayments(ctx), status: 'awaiting_verification' },
    }),
  };
}
