import { type Context, inTransaction } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';

const TABLES = {
  service: Prisma.raw('"Service"'),
  package: Prisma.raw('"Package"'),
  supplier: Prisma.raw('"Supplier"'),
};
export type CatalogueType = keyof typeof TABLES;

/** Quotes, bookings and the books keep what they took from it. Doing it twice changes nothing. */
export function setTrashed(ctx: Context, type: CatalogueType, id: string, trashed: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [row] = await ctx.db.$queryRaw<{ name: string; trashed: boolean }[]>`
      SELECT name, "trashedAt" IS NOT NULL AS trashed FROM ${TABLES[type]} WHERE id = ${id}::uuid FOR UPDATE`;
    const before = found(row, type);
    if (before.trashed === trashed) return;
    await ctx.db.$executeRaw`
      UPDATE ${TABLES[type]} SET "trashedAt" = ${trashed ? ctx.clock.now() : null} WHERE id = ${id}::uuid`;
    await recordEvent(ctx, `${type}.${trashed ? 'trashed' : 'restored'}`, { id }, { name: before.name });
  });
}
