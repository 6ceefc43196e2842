import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { InvoiceStatus, PaymentMethod, PaymentStatus } from '#server/platform/generated/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { nextDue, type OwedInstalment } from '#shared/instalments.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { INSTALMENTS_IN_ORDER, instalmentsView } from '../bookings/instalments-view.ts';
import { SUPPLIER_REF } from '../catalogue/suppliers.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import {
  billedLineView,
  type BilledLineView,
  lineView,
  type LineView,
  marginView,
  type MarginView,
  totalView,
  type TotalView,
} from '../quotes/line-view.ts';
import type { NumberRef } from '../quotes/quote-view.ts';
import { creditNoteView, type CreditNoteView, leftToCredit } from './credit-note-view.ts';

export const UNPAID_STATUSES: InvoiceStatus[] = ['draft', 'sent'];

export const INVOICE_SUMMARY_INCLUDE = {
  client: CLIENT_REF,
  instalments: INSTALMENTS_IN_ORDER,
  booking: { select: { id: true, number: true, ownerId: true, startDate: true } },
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
  /** The total less what was credited and paid. */
  balance: Minor;
  credited: Minor;
  orderReference: string | null;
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
    partlyPaid: status === 'sent' && invoice.balance < invoice.total - invoice.credited,
    credited: Number(invoice.credited),
    orderReference: invoice.orderReference,
    issueDate: dateToDay(invoice.issueDate),
    balance,
    createdAt: invoice.createdAt.toISOString(),
    ...totalView(invoice),
  };
}

export const INVOICE_INCLUDE = {
  ...INVOICE_SUMMARY_INCLUDE,
  lines: {
    include: {
      saleLine: { include: { supplier: SUPPLIER_REF } },
      credits: { where: { creditNote: { voidedAt: null } } },
    },
    orderBy: { position: 'asc' },
  },
  creditNotes: { orderBy: { id: 'asc' } },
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

interface InvoiceLineView extends BilledLineView {
  creditable: Minor;
  /** What a credit note may take off the supplier's cost. Absent without `costs`, and where it follows the price. */
  cost?: { amount: Minor; currency: Currency };
}

function invoiceLineView(ctx: Context, line: WholeInvoice['lines'][number]): InvoiceLineView {
  const { kind, cost, costCurrency } = line.saleLine;
  const showsCost = can(ctx.actor, 'costs:view') && kind === 'standard' && cost > 0;
  return {
    ...billedLineView(line),
    creditable: leftToCredit(line).amount,
    ...(showsCost && { cost: { amount: Number(cost), currency: costCurrency } }),
  };
}

export interface InvoiceView extends InvoiceSummary, MarginView {
  /** Frozen at issue. */
  billedName: string | null;
  billedAddress: string | null;
  voidReason: string | null;
  billedTin: string | null;
  registeredNumber: string | null;
  opening: boolean;
  version: number;
  lines: InvoiceLineView[];
  /** For the editor: only a draft from scratch has lines that can change. */
  editableLines: LineView[] | null;
  creditNotes: CreditNoteView[];
  payments: InvoicePayment[];
  /** What this user may do with it. */
  abilities: Record<
    'edit' | 'issue' | 'send' | 'remind' | 'collect' | 'register' | 'credit' | 'void',
    boolean
  >;
}

export function invoiceView(ctx: Context, invoice: WholeInvoice): InvoiceView {
  const { status, billedName, billedAddress, billedTin, registeredNumber, opening, version, voidReason } =
    invoice;
  const isLive = status === 'sent' || status === 'paid';
  const bills = mayBill(ctx, invoice.booking);
  return {
    ...invoiceSummary(ctx, invoice),
    billedName,
    billedAddress,
    voidReason,
    billedTin,
    registeredNumber,
    opening,
    version,
    lines: invoice.lines.map((line) => invoiceLineView(ctx, line)),
    editableLines:
      status === 'draft' && !invoice.bookingId
        ? invoice.lines.map(({ saleLine }) => lineView(ctx, saleLine))
        : null,
    creditNotes: invoice.creditNotes.map(creditNoteView),
    ...(!opening &&
      marginView(
        ctx,
        invoice.lines.map((line) => ({
          ...line.saleLine,
          baseAmount: BigInt(leftToCredit(line).baseAmount),
        })),
      )),
    payments: invoice.allocations.map(({ payment, amount }) => ({
      id: payment.id,
      number: payment.number,
      status: payment.status,
      method: payment.method,
      date: dateToDay(payment.date),
      amount: Number(amount),
    })),
    abilities: {
      edit: status === 'draft' && (bills || can(ctx.actor, 'finance:edit')),
      send: bills && isLive && !invoice.testUserId,
      remind: bills && status === 'sent' && !opening && !invoice.testUserId,
      register: isLive && can(ctx.actor, 'finance:edit'),
      credit: isLive && invoice.credited < invoice.total && can(ctx.actor, 'finance:create'),
      issue: bills && status === 'draft',
      collect: bills && status === 'sent' && !invoice.testUserId,
      void: status !== 'void' && can(ctx.actor, 'finance:delete'),
    },
  };
}
