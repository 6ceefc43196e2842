import { expect } from 'vitest';
import type { Db } from '#server/platform/db/client.ts';

/** Each tally has, for every combination of its columns, just as many as its table. */
export async function expectTalliesToAgree(db: Db) {
  const tallies = await db.$queryRaw<{ name: string; columns: string }[]>`
    SELECT table_name::text AS name, string_agg(quote_ident(column_name), ', ') AS columns FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name LIKE '%Tally' AND column_name NOT LIKE 'tally%' GROUP BY 1`;
  expect(tallies).not.toEqual([]);
  for (const { name, columns } of tallies) {
    const differences = await db.$queryRawUnsafe(`
      SELECT ${columns}, sum(tally)::int AS surplus FROM (
        SELECT ${columns}, tally FROM "${name}" UNION ALL SELECT ${columns}, -1 FROM "${name.replace(/Tally$/, '')}"
      ) both_sides GROUP BY ${columns} HAVING sum(tally) <> 0`);
    expect(differences, name).toEqual([]);
  }
}
