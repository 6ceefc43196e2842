import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { PackageLine } from '#server/platform/generated/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import type { PricingInput } from '#shared/features/catalogue.ts';
import { can } from '#shared/permissions.ts';
import { type SupplierRef, visibleSuppliers } from './suppliers.ts';

export const WITH_SUPPLIER = { supplier: { select: { id: true, name: true, trashedAt: true } } } as const;

interface Costs {
  costCurrency: Currency;
  unitCost: Minor | null;
  childCost: Minor | null;
}

interface Prices {
  supplierId: string | null;
  passThrough: boolean;
  /** For an adult. */
  unitPrice: Minor;
  /** Null when a child pays the same. */
  childPrice: Minor | null;
}

export type Pricing = Prices & Costs;

/** The costs are absent without `costs:view`. A supplier in the trash is left out. */
export interface PricingView extends Prices, Partial<Costs> {
  supplier: SupplierRef | null;
}

type PricingRow = Pick<PackageLine, keyof Pricing>;
type WithSupplier = Pick<Prisma.PackageLineGetPayload<{ include: typeof WITH_SUPPLIER }>, 'supplier'>;

const minor = (amount: bigint | null): Minor | null => (amount === null ? null : Number(amount));

export function pricingOf(row: PricingRow): Pricing {
  return {
    supplierId: row.supplierId,
    passThrough: row.passThrough,
    unitPrice: Number(row.unitPrice),
    childPrice: minor(row.childPrice),
    costCurrency: row.costCurrency,
    unitCost: minor(row.unitCost),
    childCost: minor(row.childCost),
  };
}

export function pricingView({ actor }: Context, row: PricingRow & WithSupplier): PricingView {
  const { costCurrency, unitCost, childCost, ...prices } = pricingOf(row);
  const supplier =
    row.supplier && !row.supplier.trashedAt ? { id: row.supplier.id, name: row.supplier.name } : null;
  return {
    ...prices,
    supplier,
    supplierId: supplier?.id ?? null,
    ...(can(actor, 'costs:view') && { costCurrency, unitCost, childCost }),
  };
}

export function newPricing(input: PricingInput, currency: Currency): Pricing {
  const { supplierId = null, passThrough = false, unitPrice, childPrice = null } = input;
  const { costCurrency = currency, unitCost = null, childCost = null } = passThrough ? {} : input;
  return { supplierId, passThrough, unitPrice, childPrice, costCurrency, unitCost, childCost };
}

/** The fields that were given. Spreading the result over a record keeps the others. */
export function given<Input extends object>(input: Input): Partial<Input> {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== undefined),
  ) as Partial<Input>;
}

/** Keeps what is left out, and what the saver was not shown: the costs, or a supplier in the trash. */
export function revisedPricing(
  { actor }: Context,
  row: PricingRow & WithSupplier,
  input: Partial<PricingInput>,
  currency: Currency,
): Pricing {
  const before = pricingOf(row);
  const after = { ...before, ...given(input) };
  if (row.supplier?.trashedAt) after.supplierId ??= before.supplierId;
  if (can(actor, 'costs:view')) return newPricing(after, currency);

  const { costCurrency, unitCost, childCost } = before;
  if (after.passThrough && (unitCost ?? childCost) !== null) throw new AppError('PASS_THROUGH_HIDES_COST');
  return newPricing({ ...after, costCurrency, unitCost, childCost }, currency);
}

/** Refuses a supplier that is gone, unless the record had it already. */
export async function checkSuppliers(
  ctx: Context,
  lines: Pick<Prices, 'supplierId'>[],
  before: Pick<Prices, 'supplierId'>[],
  fieldAt: (index: number) => string,
): Promise<void> {
  const live = await ctx.db.supplier.findMany({
    where: { ...visibleSuppliers(), id: { in: lines.flatMap(({ supplierId }) => supplierId ?? []) } },
    select: { id: true },
  });
  const allowed = new Set([null, ...live.map(({ id }) => id), ...before.map(({ supplierId }) => supplierId)]);
  const index = lines.findIndex(({ supplierId }) => !allowed.has(supplierId));
  if (index >= 0) throw new AppError('NOT_FOUND', { record: 'supplier' }, fieldAt(index));
}
