import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { InvoiceStatus, PaymentMethod, PaymentStatus } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { nextDue, type OwedInstalment } from '#shared/instalments.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { INSTALMENTS_IN_ORDER, instalmentsView } from '../bookings/instalments-view.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import {
  billedLineView,
  type BilledLineView,
  marginView,
  type MarginView,
  totalView,
  type TotalView,
} from '../quotes/line-view.ts';
import type { NumberRef } from '../quotes/quote-view.ts';

export const UNPAID_STATUSES: InvoiceStatus[] = ['draft', 'sent'];

export const INVOICE_SUMMARY_INCLUDE = {
  client: CLIENT_REF,
  instalments: INSTALMENTS_IN_ORDER,
  booking: { select: { id: true, number: true, ownerId: true } },
} as const;

export interface InvoiceSummary extends NumberRef, TotalView {
  clientId: string;
  client: ClientRef;
  booking: NumberRef | null;
  status: InvoiceStatus;
  overdue: boolean;
  partlyPaid: boolean;
  /** With instalments, the last one's. */
  dueDate: Day;
  instalments: OwedInstalment[];
  /** What to pay next, and by when. Null when nothing is owed. */
  nextDue: { dueDate: Day; amount: Minor } | null;
  issueDate: Day | null;
  balance: Minor;
  createdAt: Instant;
}

export function invoiceSummary(
  ctx: Context,
  invoice: Prisma.InvoiceGetPayload<{ include: typeof INVOICE_SUMMARY_INCLUDE }>,
): InvoiceSummary {
  const { id, number, clientId, client, booking, status } = invoice;
  const dueDate = dateToDay(invoice.dueDate);
  const balance = Number(invoice.balance);
  const instalments = instalmentsView(ctx, status === 'void' ? [] : invoice.instalments, balance);
  const next = nextDue(instalments) ?? { dueDate, amount: balance };
  const unpaid = UNPAID_STATUSES.includes(status);
  return {
    id,
    number,
    clientId,
    client,
    status,
    dueDate,
    booking: booking && { id: booking.id, number: booking.number },
    instalments,
    nextDue: unpaid ? next : null,
    overdue: unpaid && next.dueDate < today(ctx.clock),
    partlyPaid: status === 'sent' && invoice.balance < invoice.total,
    issueDate: dateToDay(invoice.issueDate),
    balance,
    createdAt: invoice.createdAt.toISOString(),
    ...totalView(invoice),
  };
}

export const INVOICE_INCLUDE = {
  ...INVOICE_SUMMARY_INCLUDE,
  lines: { include: { saleLine: true }, orderBy: { position: 'asc' } },
  allocations: { where: { status: { not: 'released' } }, include: { payment: true }, orderBy: { id: 'asc' } },
} satisfies Prisma.InvoiceInclude;
export type WholeInvoice = Prisma.InvoiceGetPayload<{ include: typeof INVOICE_INCLUDE }>;

interface InvoicePayment extends NumberRef {
  status: PaymentStatus;
  method: PaymentMethod;
  date: Day;
  /** The part that goes to this invoice, in its currency. */
  amount: Minor;
}

export interface InvoiceView extends InvoiceSummary, MarginView {
  /** Frozen at issue. */
  billedName: string | null;
  billedAddress: string | null;
  voidReason: string | null;
  lines: BilledLineView[];
  payments: InvoicePayment[];
  /** What this user may do with it. */
  abilities: { issue: boolean; collect: boolean; void: boolean };
}

export function invoiceView(ctx: Context, invoice: WholeInvoice): InvoiceView {
  const { status, billedName, billedAddress, voidReason } = invoice;
  const bills = mayBill(ctx, invoice.booking);
  return {
    ...invoiceSummary(ctx, invoice),
    billedName,
    billedAddress,
    voidReason,
    lines: invoice.lines.map(billedLineView),
    ...marginView(
      ctx,
      invoice.lines.map(({ saleLine }) => saleLine),
    ),
    payments: invoice.allocations.map(({ payment, amount }) => ({
      id: payment.id,
      number: payment.number,
      status: payment.status,
      method: payment.method,
      date: dateToDay(payment.date),
      amount: Number(amount),
    })),
    abilities: {
      issue: bills && status === 'draft',
      collect: bills && status === 'sent' && !invoice.testUserId,
      void: status !== 'void' && can(ctx.actor, 'finance:delete'),
    },
  };
}
