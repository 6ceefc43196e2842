import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { readPage, type Sort } from '#server/platform/paging.ts';
import { daySpan } from '#shared/days.ts';
import type { ListPaymentsInput } from '#shared/features/payments.ts';
import type { Page } from '#shared/lists.ts';
import { visibleBilling } from '../bookings/billing-rights.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { findReference } from './find-reference.ts';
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

const SHOWN: Record<NonNullable<ListPaymentsInput['show']>, Prisma.PaymentWhereInput> = {
  credit: { credit: { gt: 0 } },
  deposits: { deposit: { gt: 0 } },
  refunded: { refunded: { gt: 0 } },
  missing_2307: { status: 'verified', taxWithheld: { gt: 0 }, files: { none: { kind: 'form_2307' } } },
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
  const payment = await requirePayment(ctx, id);
  return paymentView(ctx, payment, await findReference(ctx, payment.reference, id));
}

export async function listPayments(ctx: Context, input: ListPaymentsInput): Promise<Page<PaymentSummary>> {
  const { clientId, status, method, show } = input;
  const where: Prisma.PaymentWhereInput[] = [
    visiblePayments(ctx),
    { clientId, status, method, date: daySpan(input) },
    show ? SHOWN[show] : {},
    ...(await lookUpRecords(ctx, 'Payment', input.search)),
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
  const own = await ctx.db.payment.findMany({ where: { bookingId }, select: { id: true } });
  const shared = await ctx.db.allocation.findMany({
    where: { invoice: { bookingId } },
    select: { paymentId: true },
  });
  const payments = await ctx.db.payment.findMany({
    where: {
      ...visiblePayments(ctx),
      id: { in: [...own.map(({ id }) => id), ...shared.map(({ paymentId }) => paymentId)] },
    },
    include: PAYMENT_SUMMARY_INCLUDE,
    orderBy: { id: 'asc' },
  });
  return payments.map(paymentSummary);
}
