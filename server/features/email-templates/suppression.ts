import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { sha256 } from '#server/platform/tokens.ts';

export const addressHash = (address: string): string => sha256(address.trim().toLowerCase());

export async function isSuppressed(ctx: Context, address: string): Promise<boolean> {
  return (await ctx.db.suppression.count({ where: { addressHash: addressHash(address) } })) > 0;
}

/** The same test in SQL, on a column that holds an address. */
export function isSuppressedSql(column: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Suppression" WHERE "addressHash" = encode(sha256(convert_to(lower(${column}), 'UTF8')), 'hex'))`;
}
