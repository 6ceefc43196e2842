import { setTimeout as pause } from 'node:timers/promises';
import { appliedMigrations, knownMigrations, RESTORE_MARK } from '../db/migrate.ts';
import { StartupError } from '../errors.ts';
import { Prisma } from '../generated/client.ts';
import type { Sql } from './catalogue.ts';

const LEDGER = '_prisma_migrations';
/** A process that has only just stopped may still be listed. */
const LOOKS_FOR_OTHERS = 10;

async function tableNames(sql: Sql): Promise<string[]> {
  const { rows } = await sql.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'm')`,
  );
  return rows.map(({ name }) => name);
}

/** For all that migrations make, but not the schema itself or its extensions, which may have another owner. */
async function dropStatements(sql: Sql, keep = ''): Promise<string[]> {
  const { rows } = await sql.query<{ statement: string }>(
    `SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) AS statement FROM (
       SELECT oid, relowner AS owner, CASE relkind WHEN 'r' THEN 'TABLE' ELSE 'SEQUENCE' END AS kind, oid::regclass::text AS name
       FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'S') AND relname <> $1
       UNION ALL SELECT oid, proowner, 'ROUTINE', oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace
       UNION ALL SELECT oid, typowner, 'TYPE', oid::regtype::text FROM pg_type WHERE typnamespace = 'public'::regnamespace AND typtype IN ('e', 'd')
     ) made
     WHERE pg_has_role(owner, 'USAGE') AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = made.oid AND deptype = 'e')
     ORDER BY name = $2`,
    [keep, RESTORE_MARK],
  );
  return rows.map(({ statement }) => statement);
}

/** Lakbay has been started on it, but nobody has an account and nothing has been entered. */
async function isUnused(sql: Sql, tables: string[]): Promise<boolean> {
  const isOurs = (name: string): boolean => name === LEDGER || Object.hasOwn(Prisma.ModelName, name);
  if (!tables.every(isOurs) || ![LEDGER, 'User', 'Client', 'Event'].every((name) => tables.includes(name)))
    return false;
  const known = knownMigrations();
  if (!(await appliedMigrations(sql)).every((name) => known.includes(name))) return false;
  const { rowCount } = await sql.query(`
    SELECT WHERE EXISTS (TABLE "User") OR EXISTS (TABLE "Client") OR EXISTS (TABLE "Event")`);
  return rowCount === 0;
}

async function isInUse(sql: Sql): Promise<boolean> {
  for (let look = 0; look < LOOKS_FOR_OTHERS; look += 1) {
    const { rowCount } = await sql.query(`
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
        AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    if (rowCount === 0) return false;
    await pause(200);
  }
  return true;
}

/** What a restore that was cut short left behind counts as nothing. */
export async function refuseUnlessEmpty(sql: Sql): Promise<void> {
  const tables = await tableNames(sql);
  if (tables.includes(RESTORE_MARK)) return;
  if (tables.length === 0 && (await dropStatements(sql)).length === 0) return;
  if (!(await isUnused(sql, tables)))
    throw new StartupError('This database is not empty: restore into a new database, or a new DATA_DIR.');
  if (await isInUse(sql))
    throw new StartupError('Something is connected to this database: stop Lakbay, then restore.');
}

/** One thing at a time, since a transaction can hold only so many locks. The mark goes last. */
export async function emptyDatabase(sql: Sql, keep?: string): Promise<void> {
  for (const statement of await dropStatements(sql, keep)) await sql.query(statement);
}
