import { today } from '#server/platform/clock.ts';
import { type Context, testFlag } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { readPage, type Sort } from '#server/platform/paging.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { daySpan, dayToDate } from '#shared/days.ts';
import type { ListInvoicesInput } from '#shared/features/invoices.ts';
import type { Page } from '#shared/lists.ts';
import { toBase } from '#shared/money.ts';
import { visibleBilling } from '../bookings/billing-rights.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { SALE_SORTS } from '../quotes/read-quotes.ts';
import {
  INVOICE_INCLUDE,
  INVOICE_SUMMARY_INCLUDE,
  invoiceSummary,
  type InvoiceSummary,
  invoiceView,
  type InvoiceView,
  UNPAID_STATUSES,
  type WholeInvoice,
} from './invoice-view.ts';

const SORTS: Record<ListInvoicesInput['sort'], Sort<'createdAt' | 'baseTotal' | 'nextDueDate'>> = {
  ...SALE_SORTS,
  due: { field: 'nextDueDate', type: 'time', order: 'asc' },
};

export function visibleInvoices(ctx: Context): Prisma.InvoiceWhereInput {
  return { ...visibleBilling(ctx), testUserId: testFlag(ctx) };
}

/** A draft past its due date is overdue to staff too: somebody forgot to issue it. */
export function overdueInvoices(ctx: Context): Prisma.InvoiceWhereInput {
  const late = { dueDate: { lt: dayToDate(today(ctx.clock)) } };
  return {
    status: { in: UNPAID_STATUSES },
    OR: [late, { instalments: { some: { ...late, settled: false } } }],
  };
}

/** In centavos: the part of overdue invoices' balances that belongs to instalments whose day has not passed. */
export async function notYetDue(ctx: Context): Promise<Minor> {
  const coming = { dueDate: { gte: dayToDate(today(ctx.clock)) } };
  const invoices = await ctx.db.invoice.findMany({
    where: { ...visibleInvoices(ctx), ...overdueInvoices(ctx), instalments: { some: coming } },
    select: { currency: true, exchangeRate: true, instalments: { where: coming, select: { amount: true } } },
  });
  return sum(
    invoices.map(({ currency, exchangeRate, instalments }) =>
      toBase(
        { amount: sum(instalments.map(({ amount }) => Number(amount))), currency },
        exchangeRate.toFixed(),
      ),
    ),
  );
}

export async function requireInvoice(ctx: Context, id: string): Promise<WholeInvoice> {
  const invoice = await ctx.db.invoice.findFirst({
    where: { ...visibleInvoices(ctx), id },
    include: INVOICE_INCLUDE,
  });
  return found(invoice, 'invoice');
}

export async function lockInvoice(ctx: Context, id: string): Promise<WholeInvoice> {
  await lockRows(ctx.db, 'Invoice', [id]);
  return requireInvoice(ctx, id);
}

export async function getInvoice(ctx: Context, id: string): Promise<InvoiceView> {
  return invoiceView(ctx, await requireInvoice(ctx, id));
}

export async function listInvoices(ctx: Context, input: ListInvoicesInput): Promise<Page<InvoiceSummary>> {
  const { clientId, status } = input;
  const where: Prisma.InvoiceWhereInput[] = [
    visibleInvoices(ctx),
    { clientId, issueDate: daySpan(input) },
    status === 'overdue' ? overdueInvoices(ctx) : { status },
    ...(await lookUpRecords(ctx, 'Invoice', input.search)),
  ];
  return readPage(input, {
    sort: SORTS[input.sort],
    where,
    find: (query) => ctx.db.invoice.findMany({ ...query, include: INVOICE_SUMMARY_INCLUDE }),
    count: (query) => ctx.db.invoice.count(query),
    view: (invoice) => invoiceSummary(ctx, invoice),
  });
}

export async function invoicesOfBooking(ctx: Context, bookingId: string): Promise<InvoiceSummary[]> {
  const invoices = await ctx.db.invoice.findMany({
    where: { ...visibleInvoices(ctx), bookingId },
    include: INVOICE_SUMMARY_INCLUDE,
    orderBy: { id: 'asc' },
  });
  return invoices.map((invoice) => invoiceSummary(ctx, invoice));
}
