import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { AllocationStatus, PaymentMethod, PaymentStatus } from '#server/platform/generated/client.ts';
import { type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { NUMBER_REF, type NumberRef } from '../quotes/quote-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';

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
    createdAt: payment.createdAt.toISOString(),
  };
}

export const PAYMENT_INCLUDE = {
  ...PAYMENT_SUMMARY_INCLUDE,
  booking: NUMBER_REF,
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

export interface PaymentView extends PaymentSummary {
  booking: NumberRef | null;
  recordedBy: PersonRef;
  /** Why it was rejected or voided. */
  reason: string | null;
  allocations: AllocationView[];
  /** The part that goes to no invoice and is the client's credit, in the payment's currency. */
  unallocated: Minor;
  /** What this user may do with it. */
  abilities: { verify: boolean; reject: boolean; void: boolean };
}

export function paymentView(ctx: Context, payment: WholePayment): PaymentView {
  const summary = paymentSummary(payment);
  const { status } = summary;
  const decides = status === 'awaiting_verification' && can(ctx.actor, 'finance:edit');
  const live = payment.allocations.filter((allocation) => allocation.status !== 'released');
  const allocated = sum(live.map(({ paymentAmount }) => Number(paymentAmount)));
  return {
    ...summary,
    booking: payment.booking,
    recordedBy: personRef(payment.recordedBy),
    reason: payment.reason,
    allocations: payment.allocations.map((allocation) => ({
      invoiceId: allocation.invoiceId,
      invoiceNumber: allocation.invoice.number,
      status: allocation.status,
      amount: Number(allocation.amount),
      currency: allocation.invoice.currency,
    })),
    unallocated: status === 'rejected' || status === 'void' ? 0 : summary.amount - allocated,
    abilities: {
      verify: decides && summary.date <= today(ctx.clock),
      reject: decides,
      void: status === 'verified' && can(ctx.actor, 'finance:delete'),
    },
  };
}
