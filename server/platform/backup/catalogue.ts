import type { Pool } from 'pg';

/** A pool, or one of its connections. */
export type Sql = Pick<Pool, 'query'>;

export interface Table {
  name: string;
  /** Without generated columns, which the database fills in. */
  columns: { name: string; type: string }[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Every table of records, as the database itself lists them. A name that starts with `_prisma` or `_lakbay` is bookkeeping. */
export async function listTables(sql: Sql): Promise<Table[]> {
  const { rows } = await sql.query<Table>(`
    SELECT relname AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname !~ '^_(prisma|lakbay)_'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  return rows;
}

export async function hasTable(sql: Sql, name: string): Promise<boolean> {
  const { rowCount } = await sql.query(
    `SELECT FROM pg_tables WHERE schemaname = 'public' AND tablename = $1`,
    [name],
  );
  return rowCount === 1;
}

/** The last value of each sequence that has been used. */
export async function readSequences(sql: Sql): Promise<Record<string, string>> {
  const { rows } = await sql.query<{ name: string; value: string }>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = 'public' AND last_value IS NOT NULL ORDER BY 1`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export interface InstallationRow {
  id: string;
  keyFingerprint: string;
}

/** Null for a database that has never been started. */
export async function readInstallation(sql: Sql): Promise<InstallationRow | null> {
  if (!(await hasTable(sql, 'Installation'))) return null;
  const { rows } = await sql.query<InstallationRow>('SELECT id, "keyFingerprint" FROM "Installation"');
  return rows[0] ?? null;
}
