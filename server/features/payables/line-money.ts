import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { LineKind, SaleLine } from '#server/platform/generated/client.ts';
import type { Currency, DecimalText, Minor } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import type { SupplierPaymentKind } from '#shared/features/payables.ts';
import { percentOf } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { SOLD_LINE_INCLUDE, type SoldLine } from '../books/sale-cost.ts';
import type { SupplierRef } from '../catalogue/suppliers.ts';
import type { NumberRef } from '../quotes/quote-view.ts';

type InvoiceRef = SoldLine['invoiceLines'][number]['invoice'];

export function issuedInvoice({ invoiceLines }: SoldLine): InvoiceRef | undefined {
  return invoiceLines.find(({ invoice }) => invoice.status === 'sent' || invoice.status === 'paid')?.invoice;
}

/** What each kind of supplier payment could still settle on a line, in its cost currency. */
export function unsettled(line: SoldLine): Record<SupplierPaymentKind, Minor> {
  // Nothing more is owed for a line whose only sale was an invoice that is now void.
  const stands = line.opening || line.bookingId !== null || issuedInvoice(line) !== undefined;
  return {
    payment: stands ? Math.max(0, Number(line.cost - line.paid)) : 0,
    refund: Math.max(0, Number(line.paid - line.cost)),
    commission: Number(line.commission - line.commissionReceived),
  };
}

export const LINE_MONEY_INCLUDE = {
  ...SOLD_LINE_INCLUDE,
  supplier: { select: { id: true, name: true, commissionPercent: true } },
} satisfies Prisma.SaleLineInclude;

/** A sold line as its supplier sees it. Amounts are in `currency`. */
export interface LineMoney {
  id: string;
  version: number;
  kind: LineKind;
  description: string;
  opening: boolean;
  supplier: SupplierRef | null;
  client: { id: string; name: string } | null;
  booking: NumberRef | null;
  invoice: NumberRef | null;
  currency: Currency;
  exchangeRate: DecimalText;
  cost: Minor;
  costMissing: boolean;
  paid: Minor;
  commission: Minor;
  /** By the supplier's commission rate, which needs `costs`. */
  suggestedCommission: { percent: DecimalText; amount: Minor } | null;
  unsettled: Record<SupplierPaymentKind, Minor>;
  dueDate: Day | null;
  overdue: boolean;
  claimDueDate: Day | null;
  claimOverdue: boolean;
}

/** What the supplier gets for the line, from the agency or from the client. */
const commissionBase = ({ kind, amount, cost }: SaleLine): Minor =>
  Number(kind === 'paid_direct' ? amount : cost);

export function lineMoney(
  ctx: Context,
  line: Prisma.SaleLineGetPayload<{ include: typeof LINE_MONEY_INCLUDE }>,
): LineMoney {
  const { id, kind, description, opening, supplier, booking } = line;
  const invoice = issuedInvoice(line);
  const percent = can(ctx.actor, 'costs:view') && supplier?.commissionPercent?.toFixed();
  const left = unsettled(line);
  const dueDate = dateToDay(line.supplierDueDate);
  const claimDueDate = dateToDay(line.claimDueDate);
  const isPast = (day: Day | null): boolean => day !== null && day < today(ctx.clock);
  return {
    id,
    kind,
    description,
    opening,
    version: line.costVersion,
    supplier: supplier && { id: supplier.id, name: supplier.name },
    client: (booking ?? line.invoiceLines[0]?.invoice)?.client ?? null,
    booking: booking && { id: booking.id, number: booking.number },
    invoice: invoice ? { id: invoice.id, number: invoice.number } : null,
    currency: line.costCurrency,
    exchangeRate: line.costRate.toFixed(),
    cost: Number(line.cost),
    costMissing: kind === 'standard' && line.unitCost === null && !opening && !invoice?.opening,
    paid: Number(line.paid),
    commission: Number(line.commission),
    suggestedCommission: percent ? { percent, amount: percentOf(commissionBase(line), percent) } : null,
    unsettled: left,
    dueDate,
    overdue: left.payment > 0 && isPast(dueDate),
    claimDueDate,
    claimOverdue: left.refund + left.commission > 0 && isPast(claimDueDate),
  };
}
