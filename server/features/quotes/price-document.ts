import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { BASE_CURRENCY, type Minor, sum } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import type { LineInput, PricedDocument } from '#shared/features/quotes.ts';
import { billedLines, hasOwnCost, lineFigures, type LineFigures } from '#shared/lines.ts';
import type { Pricing } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { visibleSuppliers } from '../catalogue/suppliers.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { rateOn } from '../rates/read-rates.ts';
import { withHiddenCost } from './hidden-costs.ts';
import type { LineRow } from './line-view.ts';

type NewLine = Omit<Prisma.QuoteLineCreateManyOptionInput, 'id' | 'ageGroup' | keyof LineFigures> &
  LineFigures;

export interface Priced extends Pricing {
  total: Minor;
  baseTotal: Minor;
  lines: NewLine[];
}

async function costPricing(ctx: Context, line: LineInput, price: Pricing, at: string): Promise<Pricing> {
  const { costCurrency: currency = price.currency, costRate: given } = line;
  const isCosted = hasOwnCost(line) && typeof line.unitCost === 'number';
  if (!isCosted || (currency === price.currency && !given)) return price;
  const day = today(ctx.clock);
  // Someone who is not shown the cost has no field to type its rate in.
  if (
    !given &&
    !can(ctx.actor, 'costs:view') &&
    currency !== BASE_CURRENCY &&
    !(await rateOn(ctx, currency, day))
  )
    throw new AppError('ASK_FOR_RATE', { currency }, `${at}.description`);
  return {
    currency,
    exchangeRate: await rateToFreeze(ctx, { currency, day, given, field: `${at}.costRate` }),
  };
}

async function priceLine(
  ctx: Context,
  line: LineInput,
  position: number,
  price: Pricing,
  path: string,
): Promise<NewLine> {
  const cost = await costPricing(ctx, line, price, `${path}.${position}`);
  const discountPercent = line.discountPercent ?? '0';
  const figures = lineFigures({ ...line, discountPercent }, price, cost);
  checkWithinLimit(Object.values({ ...figures }), `${path}.${position}.unitPrice`);

  const { kind, description, quantity, unitPrice, supplierId } = line;
  return {
    position,
    kind,
    description,
    quantity,
    unitPrice,
    discountPercent,
    supplierId,
    startDate: dayToDate(line.startDate),
    endDate: dayToDate(line.endDate),
    unitCost: { standard: line.unitCost, pass_through: unitPrice, paid_direct: null }[kind],
    costCurrency: cost.currency,
    costRate: cost.exchangeRate,
    ...figures,
  };
}

/** A supplier that has gone to the trash may stay where it already was. */
async function checkSuppliers(
  ctx: Context,
  lines: readonly LineInput[],
  previous: readonly LineRow[],
  path: string,
): Promise<void> {
  const ids = lines.flatMap(({ supplierId }) => supplierId ?? []);
  if (ids.length === 0) return;
  const known = await ctx.db.supplier.findMany({
    where: {
      id: { in: ids },
      OR: [visibleSuppliers(), { id: { in: previous.flatMap(({ supplierId }) => supplierId ?? []) } }],
    },
    select: { id: true },
  });
  const index = lines.findIndex(({ supplierId }) => supplierId && !known.some(({ id }) => id === supplierId));
  if (index >= 0) throw new AppError('NOT_FOUND', { record: 'supplier' }, `${path}.${index}.supplierId`);
}

/** Freezes a document's rates and works out its lines and totals. `previous` are the lines that these replace,
 * and `path` is where a refusal says that they are. */
export async function priceDocument(
  ctx: Context,
  input: PricedDocument,
  previous: readonly LineRow[] = [],
  path = 'lines',
): Promise<Priced> {
  const { currency = BASE_CURRENCY, exchangeRate: given } = input;
  const exchangeRate = await rateToFreeze(ctx, {
    currency,
    day: today(ctx.clock),
    given,
    field: 'exchangeRate',
  });
  await checkSuppliers(ctx, input.lines, previous, path);

  const lines: NewLine[] = [];
  for (const [position, typed] of input.lines.entries()) {
    const line = await withHiddenCost(ctx, typed, previous, `${path}.${position}`);
    lines.push(await priceLine(ctx, line, position, { currency, exchangeRate }, path));
  }

  const total = sum(billedLines(lines).map(({ amount }) => amount));
  const baseTotal = sum(billedLines(lines).map(({ baseAmount }) => baseAmount));
  checkWithinLimit([total, baseTotal, sum(lines.map(({ baseCost }) => baseCost))], path);
  return { currency, exchangeRate, total, baseTotal, lines };
}
