import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { readPage, type Sort } from '#server/platform/paging.ts';
import { daySpan } from '#shared/days.ts';
import type { ListPaymentsInput } from '#shared/features/payments.ts';
import type { Page } from '#shared/lists.ts';
import { visibleBilling } from '../bookings/billing-rights.ts';
import { recordsMatching } from '../clients/client-search.ts';
import {
  PAYMENT_INCLUDE,
  PAYMENT_SUMMARY_INCLUDE,
  paymentSummary,
  type PaymentSummary,
  paymentView,
  type PaymentView,
  type WholePayment,
} from './payment-view.ts';

const SORTS: Record<ListPaymentsInput['sort'], Sort<'date' | 'baseAmount'>> = {
  date: { field: 'date', type: 'time', order: 'desc' },
  amount: { field: 'baseAmount', type: 'number', order: 'desc' },
};

export function visiblePayments(ctx: Context): Prisma.PaymentWhereInput {
  return visibleBilling(ctx);
}

export async function requirePayment(ctx: Context, id: string): Promise<WholePayment> {
  const payment = await ctx.db.payment.findFirst({
    where: { ...visiblePayments(ctx), id },
    include: PAYMENT_INCLUDE,
  });
  return found(payment, 'payment');
}

export async function getPayment(ctx: Context, id: string): Promise<PaymentView> {
  return paymentView(ctx, await requirePayment(ctx, id));
}

export function listPayments(ctx: Context, input: ListPaymentsInput): Promise<Page<PaymentSummary>> {
  const { clientId, status, method } = input;
  const where: Prisma.PaymentWhereInput[] = [
    visiblePayments(ctx),
    { clientId, status, method, date: daySpan(input) },
    ...recordsMatching(input.search),
  ];
  return readPage(input, {
    sort: SORTS[input.sort],
    where,
    find: (query) => ctx.db.payment.findMany({ ...query, include: PAYMENT_SUMMARY_INCLUDE }),
    count: (query) => ctx.db.payment.count(query),
    view: paymentSummary,
  });
}

export async function paymentsOfBooking(ctx: Context, bookingId: string): Promise<PaymentSummary[]> {
  const payments = await ctx.db.payment.findMany({
    where: { ...visiblePayments(ctx), allocations: { some: { invoice: { bookingId } } } },
    include: PAYMENT_SUMMARY_INCLUDE,
    orderBy: { id: 'asc' },
  });
  return payments.map(paymentSummary);
}
