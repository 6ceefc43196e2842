import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type {
  AllocationStatus,
  PaymentFileKind,
  PaymentMethod,
  PaymentStatus,
  Refund,
} from '#server/platform/generated/client.ts';
import { type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import type { NumberRef } from '../quotes/quote-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';
import type { ReferenceUse } from './find-reference.ts';

export const PAYMENT_SUMMARY_INCLUDE = { client: CLIENT_REF } as const;

export interface PaymentSummary extends NumberRef {
  clientId: string;
  client: ClientRef;
  status: PaymentStatus;
  method: PaymentMethod;
  date: Day;
  amount: Minor;
  currency: Currency;
  exchangeRate: DecimalText;
  baseAmount: Minor;
  /** These five are in the payment's currency. */
  fee: Minor;
  taxWithheld: Minor;
  refunded: Minor;
  credit: Minor;
  deposit: Minor;
  opening: boolean;
  reference: string | null;
  description: string | null;
  createdAt: Instant;
}

export function paymentSummary(
  payment: Prisma.PaymentGetPayload<{ include: typeof PAYMENT_SUMMARY_INCLUDE }>,
): PaymentSummary {
  const { id, number, clientId, client, status, method, currency, reference, description } = payment;
  return {
    id,
    number,
    clientId,
    client,
    status,
    method,
    currency,
    reference,
    description,
    date: dateToDay(payment.date),
    amount: Number(payment.amount),
    exchangeRate: payment.exchangeRate.toFixed(),
    baseAmount: Number(payment.baseAmount),
    fee: Number(payment.fee),
    taxWithheld: Number(payment.taxWithheld),
    refunded: Number(payment.refunded),
    credit: Number(payment.credit),
    deposit: Number(payment.deposit),
    opening: payment.opening,
    createdAt: payment.createdAt.toISOString(),
  };
}

export const PAYMENT_INCLUDE = {
  ...PAYMENT_SUMMARY_INCLUDE,
  booking: { select: { id: true, number: true, ownerId: true } },
  cashAccount: { select: { id: true, name: true } },
  files: { select: { id: true, kind: true }, orderBy: { id: 'asc' } },
  refunds: { orderBy: { id: 'asc' } },
  recordedBy: PERSON_REF,
  allocations: { include: { invoice: true }, orderBy: { id: 'asc' } },
} satisfies Prisma.PaymentInclude;
export type WholePayment = Prisma.PaymentGetPayload<{ include: typeof PAYMENT_INCLUDE }>;

interface AllocationView {
  invoiceId: string;
  invoiceNumber: string;
  status: AllocationStatus;
  /** In the invoice's currency. */
  amount: Minor;
  currency: Currency;
}

export interface RefundView extends NumberRef {
  paymentId: string;
  date: Day;
  /** In the payment's currency. */
  amount: Minor;
  reason: string;
  voidReason: string | null;
}

export function refundView({ id, number, paymentId, date, amount, reason, voidReason }: Refund): RefundView {
  return { id, number, paymentId, reason, voidReason, date: dateToDay(date), amount: Number(amount) };
}

export interface PaymentView extends PaymentSummary {
  booking: NumberRef | null;
  recordedBy: PersonRef;
  /** Why it was rejected or voided. */
  reason: string | null;
  allocations: AllocationView[];
  cashAccount: { id: string; name: string };
  files: { id: string; kind: PaymentFileKind }[];
  refunds: RefundView[];
  /** Withheld tax never reached the agency, so it is not refundable. */
  refundable: Minor;
  sameReference: ReferenceUse;
  isDeposit: boolean;
  /** The part that goes to no invoice, as credit or a deposit, in the payment's currency. */
  unallocated: Minor;
  /** What this user may do with it. */
  abilities: {
    verify: boolean;
    reject: boolean;
    void: boolean;
    refund: boolean;
    voidRefund: boolean;
    attach: boolean;
    detach: boolean;
    sendReceipt: boolean;
  };
}

export function paymentView(ctx: Context, payment: WholePayment, sameReference: ReferenceUse): PaymentView {
  const summary = paymentSummary(payment);
  const { status } = summary;
  const decides = status === 'awaiting_verification' && can(ctx.actor, 'finance:edit');
  const live = payment.allocations.filter((allocation) => allocation.status !== 'released');
  const allocated = sum(live.map(({ paymentAmount }) => Number(paymentAmount)));
  const { booking } = payment;
  const isVerified = status === 'verified';
  const refundable = isVerified ? summary.amount - summary.refunded : 0;
  // Its credit may have gone to another booking, which this booking's owner may not see.
  const visible = payment.allocations.filter(
    ({ invoice }) => can(ctx.actor, 'finance:view') || invoice.bookingId === payment.bookingId,
  );
  return {
    ...summary,
    booking: booking && { id: booking.id, number: booking.number },
    cashAccount: payment.cashAccount,
    files: payment.files,
    refunds: payment.refunds.map(refundView),
    refundable,
    sameReference,
    isDeposit: payment.depositRate !== null,
    recordedBy: personRef(payment.recordedBy),
    reason: payment.reason,
    allocations: visible.map((allocation) => ({
      invoiceId: allocation.invoiceId,
      invoiceNumber: allocation.invoice.number,
      status: allocation.status,
      amount: Number(allocation.amount),
      currency: allocation.invoice.currency,
    })),
    unallocated:
      status === 'awaiting_verification'
        ? summary.amount + summary.taxWithheld - allocated
        : summary.credit + summary.deposit,
    abilities: {
      verify: decides && summary.date <= today(ctx.clock),
      reject: decides,
      void: isVerified && can(ctx.actor, 'finance:delete'),
      refund: refundable > 0 && can(ctx.actor, 'finance:create'),
      voidRefund: can(ctx.actor, 'finance:delete'),
      attach: mayBill(ctx, booking),
      detach: can(ctx.actor, 'finance:edit') || (status === 'awaiting_verification' && mayBill(ctx, booking)),
      sendReceipt: isVerified && mayBill(ctx, booking),
    },
  };
}
