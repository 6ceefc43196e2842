import { type Db, Prisma } from '#server/platform/db/client.ts';

interface Tables {
  Client: Prisma.ClientCreateManyInput & { id: string };
  Service: Prisma.ServiceCreateManyInput & { id: string };
  Supplier: Prisma.SupplierCreateManyInput & { id: string };
  Note: Prisma.NoteCreateManyInput & { id: string };
  Event: Prisma.EventCreateManyInput;
  ImportRow: Prisma.ImportRowCreateManyInput;
}

/**
 * `createMany` as one JSON parameter. Prisma spends several times as long building an insert of thousands
 * of values as the database spends running it. A column that some rows give is null in the others.
 */
export async function insertRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: Tables[Table][],
): Promise<void> {
  if (rows.length === 0) return;
  const name = Prisma.raw(`"${table}"`);
  const columns = Prisma.raw(
    [...new Set(rows.flatMap(Object.keys))].map((column) => `"${column}"`).join(', '),
  );
  await db.$executeRaw`
    INSERT INTO ${name} (${columns})
    SELECT ${columns} FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::json)`;
}
