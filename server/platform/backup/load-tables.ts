import { StartupError } from '../errors.ts';
import { listTables, quoted, type Sql } from './catalogue.ts';
import type { Manifest } from './format.ts';

/**
 * Triggers would post again what is already posted, and foreign keys would dictate an order. An owner may take both
 * away and put them back, which also checks every key. Indexes go too, since building one afterwards is quicker.
 */
const IN_THE_WAY = `
  SELECT 1 AS step, format('DROP INDEX %s', indexrelid::regclass) AS remove, pg_get_indexdef(indexrelid) AS replace
  FROM pg_index JOIN pg_class ON pg_class.oid = indrelid WHERE relnamespace = 'public'::regnamespace AND NOT indisunique AND NOT indisexclusion
  UNION ALL
  SELECT 2, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND (contype = 'f' OR contype = 'c' AND NOT convalidated)
  UNION ALL
  SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
    format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass, CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname)
  FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
  WHERE relnamespace = 'public'::regnamespace AND NOT tgisinternal AND tgenabled IN ('O', 'A')
  ORDER BY step`;

export interface Loader {
  rows(table: string, lines: Buffer): Promise<void>;
  finish(): Promise<void>;
}

/** Names and types come from the database, so nothing in an archive becomes SQL. */
async function insertsFor(sql: Sql, manifest: Manifest): Promise<Map<string, string>> {
  const tables = await listTables(sql);
  const mismatch = new StartupError('its tables are not those that its migrations make');
  if (tables.length !== Object.keys(manifest.tables).length) throw mismatch;

  return new Map(
    tables.map(({ name, columns }) => {
      const order = manifest.tables[name] ?? [];
      if (order.length !== columns.length || columns.some((column) => !order.includes(column.name)))
        throw mismatch;
      const names = columns.map((column) => quoted(column.name));
      const values = columns.map((column) => `(line ->> ${order.indexOf(column.name)})::${column.type}`);
      const insert = `INSERT INTO ${quoted(name)} (${names.join(', ')}) OVERRIDING SYSTEM VALUE
        SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS line`;
      return [name, insert];
    }),
  );
}

/** Clears the freshly made tables of their default rows, and takes an archive's rows exactly as they are. */
export async function beginLoading(sql: Sql, manifest: Manifest): Promise<Loader> {
  const inserts = await insertsFor(sql, manifest);
  const { rows: obstacles } = await sql.query<{ remove: string; replace: string }>(IN_THE_WAY);
  for (const { remove } of obstacles.toReversed()) await sql.query(remove);
  for (const table of inserts.keys()) await sql.query(`DELETE FROM ${quoted(table)}`);

  return {
    async rows(table, lines) {
      await sql.query(inserts.get(table) ?? '', [`[${lines.toString().trimEnd().replaceAll('\n', ',')}]`]);
    },
    async finish() {
      for (const { replace } of obstacles) await sql.query(replace);
      for (const [name, value] of Object.entries(manifest.sequences))
        await sql.query('SELECT setval($1::regclass, $2::bigint)', [quoted(name), value]);
    },
  };
}
