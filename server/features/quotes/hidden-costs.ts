import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { QuoteLineInput } from '#shared/features/quotes.ts';
import { hasOwnCost } from '#shared/lines.ts';
import { can } from '#shared/permissions.ts';
import { pricingOf } from '../catalogue/pricing.ts';
import type { LineRow } from './line-view.ts';

/** An item that has gone to the trash since it was picked still gives its cost. */
async function withCatalogueCost({ db }: Context, line: QuoteLineInput, at: string): Promise<QuoteLineInput> {
  const { catalogueLineId: id } = line;
  if (!id || !hasOwnCost(line)) return line;
  const row =
    (await db.service.findUnique({ where: { id } })) ?? (await db.packageLine.findUnique({ where: { id } }));
  const { unitCost, childCost, costCurrency } = pricingOf(found(row, 'catalogue item', `${at}.description`));
  return { ...line, costCurrency, unitCost: line.ageGroup === 'child' ? (childCost ?? unitCost) : unitCost };
}

/**
 * Someone who cannot see costs cannot set them. Their save keeps the cost that was there, and a line that they pick
 * from the catalogue takes the catalogue's.
 */
export async function withHiddenCost(
  ctx: Context,
  line: QuoteLineInput,
  previous: readonly LineRow[],
  at: string,
): Promise<QuoteLineInput> {
  if (can(ctx.actor, 'costs:view'))
    return line.unitCost === undefined ? withCatalogueCost(ctx, line, at) : line;
  if (typeof line.unitCost === 'number') throw new AppError('NOT_ALLOWED');
  const kept = previous.find(({ id }) => id === line.id);
  // A child's line that was copied from an adult's has the same id, and must not have the same cost.
  const isCopy =
    line.catalogueLineId &&
    kept &&
    'ageGroup' in kept &&
    (kept.ageGroup === 'child') !== (line.ageGroup === 'child');
  if (!kept || kept.unitCost === null || isCopy)
    return withCatalogueCost(ctx, { ...line, costCurrency: undefined, costRate: undefined }, at);
  return {
    ...line,
    unitCost: Number(kept.unitCost),
    costCurrency: kept.costCurrency,
    costRate: kept.costRate.toFixed(),
  };
}
