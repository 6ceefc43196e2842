import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';

/** Rows of `saleId` and `held`: positive when money is held for suppliers, negative when it was advanced. */
export function heldBySale(asAt: Day): Prisma.Sql {
  return Prisma.sql`
    SELECT "saleId", sum(held)::bigint AS held FROM "SaleChange"
    WHERE day <= ${asAt}::date AND held <> 0 GROUP BY "saleId" HAVING sum(held) <> 0`;
}

/** One sale's money cannot stand in for another's, so the two are never netted. */
export async function moneyHeld(ctx: Context, asAt: Day): Promise<{ held: Minor; advanced: Minor }> {
  const [totals] = await ctx.db.$queryRaw<{ held: bigint | null; advanced: bigint | null }[]>`
    SELECT sum(greatest(held, 0))::bigint AS held, sum(greatest(-held, 0))::bigint AS advanced
    FROM (${heldBySale(asAt)}) AS sales`;
  return { held: Number(totals?.held ?? 0), advanced: Number(totals?.advanced ?? 0) };
}
