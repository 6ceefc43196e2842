import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { closingLink } from '#shared/features/closing.ts';
import { formatMonth } from '#shared/features/reports.ts';
import { taxLink } from '#shared/features/tax.ts';
import { can } from '#shared/permissions.ts';
import { plural } from '#shared/text.ts';
import { nextMonthToClose } from '../closing/closing-status.ts';
import { notYetDue, overdueInvoices, visibleInvoices } from '../invoices/read-invoices.ts';
import { payablesTotal } from '../payables/read-payables.ts';
import { visiblePayments } from '../payments/read-payments.ts';
import { taxDue } from '../tax/tax-due.ts';
import type { Matter } from './matter.ts';

export async function paymentsToVerify(ctx: Context): Promise<Matter> {
  const { _count: count, _sum } = await ctx.db.payment.aggregate({
    where: { ...visiblePayments(ctx), status: 'awaiting_verification' },
    _count: true,
    _sum: { baseAmount: true },
  });
  return {
    kind: 'payments_to_verify',
    count,
    title: `${plural(count, 'payment')} to verify`,
    detail: `${formatMoney(Number(_sum.baseAmount))} is not yet in the books`,
    to: '/payments?status=awaiting_verification',
  };
}

export async function invoicesOverdue(ctx: Context): Promise<Matter> {
  const { _count: count, _sum } = await ctx.db.invoice.aggregate({
    where: { ...visibleInvoices(ctx), ...overdueInvoices(ctx) },
    _count: true,
    _sum: { baseBalance: true },
  });
  const balance = Number(_sum.baseBalance);
  const late = count > 0 ? balance - (await notYetDue(ctx)) : 0;
  return {
    kind: 'overdue_invoices',
    count,
    title: plural(count, 'overdue invoice'),
    detail:
      late === balance
        ? `${formatMoney(late)} is late`
        : `${formatMoney(late)} of ${formatMoney(balance)} is late`,
    to: '/invoices?status=overdue',
  };
}

export async function suppliersToPay(ctx: Context): Promise<Matter> {
  const { count, baseAmount } = await payablesTotal(ctx, { view: 'due' });
  return {
    kind: 'suppliers_to_pay',
    count,
    title: `${plural(count, 'supplier payment')} due`,
    detail: `${formatMoney(baseAmount)} within a week, or late`,
    to: '/finance?tab=financial-management&subtab=payables&view=due',
  };
}

/** The oldest unpaid quarter: a later one waits behind it. */
export async function taxToPay(ctx: Context): Promise<Matter | null> {
  if (!can(ctx.actor, 'costs:view')) return null;
  const [oldest] = await taxDue(ctx);
  if (!oldest) return null;
  const { year, quarter, dueDate, amount } = oldest;
  return {
    kind: 'tax_due',
    count: 1,
    title: `Income tax for Q${quarter} ${year}`,
    detail: `${formatMoney(amount)} ${dueDate < today(ctx.clock) ? 'was' : 'is'} due ${formatDay(dueDate)}`,
    to: taxLink(year),
  };
}

export async function draftInvoices(ctx: Context): Promise<Matter> {
  const count = await ctx.db.invoice.count({ where: { ...visibleInvoices(ctx), status: 'draft' } });
  return {
    kind: 'draft_invoices',
    count,
    title: plural(count, 'draft invoice'),
    detail: 'Written, and not yet issued',
    to: '/invoices?status=draft',
  };
}

export async function monthToClose(ctx: Context): Promise<Matter | null> {
  const next = await nextMonthToClose(ctx);
  if (!next) return null;
  return {
    kind: 'month_to_close',
    count: 1,
    title: `Close ${formatMonth(next)}`,
    detail: 'Its reports can still change',
    to: closingLink(next),
  };
}
