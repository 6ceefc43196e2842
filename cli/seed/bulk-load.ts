import type { Db } from '#server/platform/db/client.ts';

/** Each costs a lookup for every row, and guards against nothing that can happen while the tables are locked. */
const ROW_BY_ROW_TRIGGERS = ['follow_client', 'entry_balances'];

const SET_ASIDE = `
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS remove, pg_get_indexdef(indexrelid) AS restore, 1 AS step
  FROM pg_index JOIN pg_class ON oid = indrelid WHERE relname = ANY($1) AND pg_table_is_visible(oid) AND NOT indisunique
  UNION ALL SELECT format('ALTER TABLE %I DROP CONSTRAINT %I', relname, conname),
    format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(k.oid)), 2
  FROM pg_constraint k JOIN pg_class c ON c.oid = conrelid WHERE relname = ANY($1) AND pg_table_is_visible(c.oid) AND contype = 'f'
  UNION ALL SELECT format('ALTER TABLE %I DISABLE TRIGGER %I', relname, tgname),
    format('ALTER TABLE %I ENABLE TRIGGER %I', relname, tgname), 3
  FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE relname = ANY($1) AND pg_table_is_visible(c.oid) AND tgname = ANY($2)
  ORDER BY step, remove`;

/**
 * Runs `load` without the tables' plain indexes and foreign keys, and then builds and checks them all at once, which is
 * several times quicker. Triggers that derive a value stay on. Call it in a transaction, so that a failure puts all back.
 */
export async function bulkLoad(db: Db, tables: string[], load: () => Promise<void>): Promise<void> {
  const parts = await db.$queryRawUnsafe<{ remove: string; restore: string }[]>(
    SET_ASIDE,
    tables,
    ROW_BY_ROW_TRIGGERS,
  );
  for (const { remove } of parts) await db.$executeRawUnsafe(remove);
  await load();
  for (const { restore } of parts) await db.$executeRawUnsafe(restore);

  const unbalanced = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM "JournalLine" GROUP BY "entryId" HAVING sum(amount) <> 0 LIMIT 1`;
  if (unbalanced.length > 0) throw new Error('A seeded journal entry does not balance.');
}
