import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { LineKind, QuoteLine } from '#server/platform/generated/client.ts';
import { type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { billedLines } from '#shared/lines.ts';
import { can } from '#shared/permissions.ts';
import { SUPPLIER_REF, type SupplierRef } from '../catalogue/suppliers.ts';

/** The columns that a quote's line and a sale line share. */
export type LineRow = Omit<QuoteLine, 'optionId' | 'ageGroup'>;
type LineWithSupplier = LineRow & { supplier: SupplierRef | null };

export const LINES_IN_ORDER = { include: { supplier: SUPPLIER_REF }, orderBy: { position: 'asc' } } as const;

/** What a client is shown of a line. */
export interface BilledLineView {
  id: string;
  description: string;
  quantity: DecimalText;
  unitPrice: Minor;
  discountPercent: DecimalText;
  amount: Minor;
}

interface CostView {
  unitCost: Minor | null;
  costCurrency: Currency;
  costRate: DecimalText;
  baseCost: Minor;
}

/** The cost fields are absent without the `costs` permission. */
export interface LineView extends BilledLineView, Partial<CostView> {
  kind: LineKind;
  startDate: Day | null;
  endDate: Day | null;
  supplierId: string | null;
  supplier: SupplierRef | null;
}

export function billedLineView(line: Pick<LineRow, keyof BilledLineView>): BilledLineView {
  return {
    id: line.id,
    description: line.description,
    quantity: line.quantity.toFixed(),
    unitPrice: Number(line.unitPrice),
    discountPercent: line.discountPercent.toFixed(),
    amount: Number(line.amount),
  };
}

function costView({ unitCost, costCurrency, costRate, baseCost }: LineRow): CostView {
  return {
    unitCost: unitCost === null ? null : Number(unitCost),
    costCurrency,
    costRate: costRate.toFixed(),
    baseCost: Number(baseCost),
  };
}

export function lineView(ctx: Context, line: LineWithSupplier): LineView {
  return {
    ...billedLineView(line),
    kind: line.kind,
    startDate: dateToDay(line.startDate),
    endDate: dateToDay(line.endDate),
    supplierId: line.supplierId,
    supplier: line.supplier,
    ...(can(ctx.actor, 'costs:view') && costView(line)),
  };
}

/** In centavos. Absent without the `costs` permission. */
export interface MarginView {
  baseCost?: Minor;
  margin?: Minor;
}

export function marginView(
  ctx: Context,
  lines: readonly Pick<LineRow, 'kind' | 'baseAmount' | 'baseCost'>[],
): MarginView {
  if (!can(ctx.actor, 'costs:view')) return {};
  const billed = billedLines(lines);
  const baseCost = sum(billed.map((line) => Number(line.baseCost)));
  return { baseCost, margin: sum(billed.map((line) => Number(line.baseAmount))) - baseCost };
}

/** A document's frozen currency and its total, in that currency and in centavos. */
export interface TotalView {
  currency: Currency;
  exchangeRate: DecimalText;
  total: Minor;
  baseTotal: Minor;
}

export function totalView(row: {
  currency: Currency;
  exchangeRate: Prisma.Decimal;
  total: bigint;
  baseTotal: bigint;
}): TotalView {
  return {
    currency: row.currency,
    exchangeRate: row.exchangeRate.toFixed(),
    total: Number(row.total),
    baseTotal: Number(row.baseTotal),
  };
}
