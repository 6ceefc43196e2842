import { type Db, Prisma } from './db/client.ts';

/** The tables whose rows are tallied, each with the columns of its tally. */
const TALLIED = {
  Client: Prisma.ClientTallyScalarFieldEnum,
  Quote: Prisma.QuoteTallyScalarFieldEnum,
  Task: Prisma.TaskTallyScalarFieldEnum,
  Email: Prisma.EmailTallyScalarFieldEnum,
  Event: Prisma.EventTallyScalarFieldEnum,
};
type Tallied = keyof typeof TALLIED;

function namesOnly(columns: object, where: unknown): boolean {
  return [where]
    .flat()
    .flatMap((each) => Object.entries(each ?? {}))
    .every(([name, value]) => {
      if (['AND', 'OR', 'NOT'].includes(name)) return namesOnly(columns, value);
      return value === undefined || Object.hasOwn(columns, name);
    });
}

/** An exact count. A filter on tallied columns alone means the same in the tally, which is far smaller. */
export async function countRows<Table extends Tallied>(
  db: Db,
  table: Table,
  where: NonNullable<Prisma.TypeMap['model'][Table]['operations']['count']['args']['where']>,
): Promise<number> {
  const name = table.toLowerCase() as Lowercase<Tallied>;
  // Prisma has no type for "one of these tables", so the first stands for them all.
  const [rows, tally] = [db[name] as Db['client'], db[`${name}Tally`] as Db['clientTally']];
  if (!namesOnly(TALLIED[table], where)) return rows.count({ where: where as object });
  return (await tally.aggregate({ where: where as object, _sum: { tally: true } }))._sum.tally ?? 0;
}

/** Leaves one row for each combination. Each table takes one statement, so no reader sees a sum change. */
export async function foldTallies(db: Db): Promise<void> {
  for (const [table, fields] of Object.entries(TALLIED)) {
    const tally = Prisma.raw(`"${table}Tally"`);
    const names = Object.keys(fields).filter((name) => !name.startsWith('tally'));
    const columns = Prisma.raw(names.map((name) => `"${name}"`).join());
    // What another fold has locked is left to it.
    await db.$executeRaw`
      WITH taken AS (
        DELETE FROM ${tally} WHERE "tallyId" IN (SELECT "tallyId" FROM ${tally} FOR UPDATE SKIP LOCKED) RETURNING *)
      INSERT INTO ${tally} (${columns}, tally)
      SELECT ${columns}, sum(tally) FROM taken GROUP BY ${columns} HAVING sum(tally) <> 0`;
  }
}
