import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { lineAmount } from '#shared/money.ts';
import { offerView, type OfferView } from './offers.ts';
import { pricingView, type PricingView, WITH_SUPPLIER } from './pricing.ts';

export const WITH_LINES = { lines: { include: WITH_SUPPLIER, orderBy: { position: 'asc' } } } as const;
export type PackageRow = Prisma.PackageGetPayload<{ include: typeof WITH_LINES }>;

/** A line to add to a quote. Its prices are in the currency of the service or package. */
export interface CatalogueLine extends PricingView {
  /** The package line's, or the service's. */
  id: string;
  description: string;
  quantity: DecimalText;
}

export interface PackageView extends OfferView {
  lines: CatalogueLine[];
  /** All of its lines, at the adult prices and at the child prices. */
  unitPrice: Minor;
  childPrice: Minor | null;
}

export function packageView(ctx: Context, row: PackageRow): PackageView {
  const lines = row.lines.map((line) => ({
    id: line.id,
    description: line.description,
    quantity: line.quantity.toString(),
    ...pricingView(ctx, line),
  }));
  const forChild = ({ quantity, unitPrice, childPrice }: CatalogueLine): Minor =>
    lineAmount({ quantity, unitPrice: childPrice ?? unitPrice });
  return {
    ...offerView(ctx, row),
    lines,
    unitPrice: sum(lines.map(lineAmount)),
    childPrice: lines.some(({ childPrice }) => childPrice !== null) ? sum(lines.map(forChild)) : null,
  };
}
