import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { sum } from '#shared/currency.ts';
import { type Day, dayToDate } from '#shared/days.ts';
import { firstOpenDay } from './open-day.ts';
import { figuresOf, MOVES, STANDING, type Standing, standingOn } from './sale-figures.ts';
import { readSales, type SaleHistory } from './sale-history.ts';

/** For each open transaction, the sales that it has touched and the earliest day on which it touched each. */
const touched = new WeakMap<object, Map<string, Day>>();

/** The rows that bring a sale's ledger into line with its moves, on the open day `first` and every later day. */
function corrections(
  saleId: string,
  first: Day,
  { posted, recorded, unbilled }: SaleHistory,
): Prisma.SaleChangeCreateManyInput[] {
  if (posted.length === 0) return [];
  const replanned = {
    unbilledPrice: unbilled.price - sum(recorded.map((row) => row.unbilledPrice)),
    unbilledMargin: unbilled.margin - sum(recorded.map((row) => row.unbilledMargin)),
  };
  const planned = [...recorded, { day: first, ...replanned }].map((row) => ({
    ...figuresOf(MOVES, () => 0),
    day: row.day,
    price: row.unbilledPrice,
    margin: row.unbilledMargin,
  }));
  const moves = [...posted, ...planned].sort((a, b) => a.day.localeCompare(b.day));

  const ledger: (Standing & { day: Day })[] = [...recorded];
  const days = new Set(moves.map(({ day }) => day).filter((day) => day >= first));
  return [...days].flatMap((day) => {
    const standing = standingOn(day, moves);
    const soFar = ledger.filter((row) => row.day <= day);
    const change = {
      ...figuresOf(STANDING, (name) => standing[name] - sum(soFar.map((row) => row[name]))),
      ...(day === first ? replanned : { unbilledPrice: 0, unbilledMargin: 0 }),
    };
    ledger.push({ day, ...change });
    return Object.values(change).some(Boolean) ? [{ saleId, day: dayToDate(day), ...change }] : [];
  });
}

async function restate(ctx: Context, sales: Map<string, Day>): Promise<void> {
  const ids = [...sales.keys()].sort();
  const earliest = [...sales.values()].reduce((a, b) => (a < b ? a : b));
  const open = await firstOpenDay(ctx, earliest);
  // The last locks that a transaction takes, and always in one order, so they cannot deadlock.
  await ctx.db.$executeRaw`
    SELECT pg_advisory_xact_lock(hashtextextended('sale ' || id, 0)) FROM unnest(${ids}::text[]) AS id`;

  const historyOf = await readSales(ctx, ids);
  const data = [...sales].flatMap(([id, day]) => corrections(id, day > open ? day : open, historyOf(id)));
  if (data.length > 0) await ctx.db.saleChange.createMany({ data });
}

/**
 * Records what this transaction does to a sale's commission earned and money held, just before it commits.
 * Posting an entry does this by itself. An act calls it when it changes a sale's lines and posts nothing.
 */
export async function restateSale(ctx: Context, saleId: string, day: Day): Promise<void> {
  const { beforeCommit } = ctx;
  if (!beforeCommit) throw new Error('A sale was restated outside a transaction.');
  const sales = touched.get(beforeCommit) ?? new Map<string, Day>();
  if (sales.size === 0) {
    touched.set(beforeCommit, sales);
    beforeCommit.push(() => restate(ctx, sales));
  }
  const earlier = sales.get(saleId);
  if (!earlier || day < earlier) sales.set(saleId, day);
}
