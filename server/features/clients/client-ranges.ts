import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';

const BEFORE_ALL = '00000000-0000-0000-0000-000000000000';
const AFTER_ALL = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** Some clients, as a condition on any column that holds a client's id. */
export type Among = (column: Prisma.Sql) => Prisma.Sql;

export function among(ids: readonly string[]): Among {
  return (column) => Prisma.sql`${column} = ANY(${ids}::uuid[])`;
}

/** Every client, trashed ones too, so many at a time. An index reads a range of ids in one pass. */
export async function* clientRanges(ctx: Context, size: number): AsyncGenerator<Among> {
  for (let last = BEFORE_ALL; last !== AFTER_ALL;) {
    const after = last;
    const [edge] = await ctx.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Client" WHERE id > ${after}::uuid ORDER BY id OFFSET ${size - 1} LIMIT 1`;
    const through = edge?.id ?? AFTER_ALL;
    yield (column) => Prisma.sql`${column} > ${after}::uuid AND ${column} <= ${through}::uuid`;
    last = through;
  }
}
