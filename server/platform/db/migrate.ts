import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMigrations as migrateQueue } from 'bullmq';
import type { Pool, PoolClient } from 'pg';
import { hasTable, type Sql } from '../backup/catalogue.ts';
import { messageOf, StartupError } from '../errors.ts';
import { PACKAGE_ROOT } from '../paths.ts';
import { sha256 } from '../tokens.ts';

const FOLDER = join(PACKAGE_ROOT, 'prisma/migrations');

/** A table that exists only while a restore is unfinished. */
export const RESTORE_MARK = '_lakbay_restore';

// Prisma's own table and lock, so that its command line and this runner agree on what has been applied.
const PRISMA_LOCK = 72_707_369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0
  )`;

async function applyOne(client: PoolClient, name: string): Promise<void> {
  const script = readFileSync(join(FOLDER, name, 'migration.sql'), 'utf8');
  try {
    await client.query('BEGIN');
    await client.query(script);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), sha256(script), name],
    );
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw new StartupError(`The migration ${name} failed and was undone (${messageOf(error)}).`);
  }
}

/** This release's migrations, oldest first. */
export function knownMigrations(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => /^\d+_/.test(name))
    .sort();
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const { rows } = await sql.query<{ name: string }>('SELECT migration_name AS name FROM _prisma_migrations');
  return rows.map(({ name }) => name).sort();
}

/** Those of `wanted` that the database lacks. */
async function pendingMigrations(client: PoolClient, wanted: string[]): Promise<string[]> {
  await client.query(CREATE_LEDGER).catch((error: unknown) => {
    throw new StartupError(`The user in DATABASE_URL cannot make tables (${messageOf(error)}).`);
  });
  const applied = await appliedMigrations(client);
  const unknown = applied.find((name) => !wanted.includes(name));
  if (unknown) {
    throw new StartupError(
      `This database belongs to a newer release of Lakbay (it has ${unknown}): upgrade first.`,
    );
  }
  return wanted.filter((name) => !applied.includes(name));
}

/** Call it inside `withSchemaLock`. */
export async function applyMigrations(client: PoolClient, wanted: string[]): Promise<void> {
  for (const name of await pendingMigrations(client, wanted)) await applyOne(client, name);
}

/** Processes that may change the schema take turns. */
export async function withSchemaLock<Result>(
  pool: Pool,
  work: (client: PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
    return await work(client);
  } finally {
    await client.query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK]).finally(() => client.release());
  }
}

export async function refuseHalfRestored(sql: Sql): Promise<void> {
  if (await hasTable(sql, RESTORE_MARK))
    throw new StartupError('A restore into this database was cut short: run lakbay restore again.');
}

/** Is given the applying to do, if there is anything to apply. */
export type Safeguard = (client: PoolClient, apply: () => Promise<void>) => Promise<void>;

interface MigrateOptions {
  withQueue: boolean;
  safeguard?: Safeguard;
}

/** Brings the database up to this release, and returns what it applied. */
export function migrate(pool: Pool, { withQueue, safeguard }: MigrateOptions): Promise<string[]> {
  return withSchemaLock(pool, async (client) => {
    await refuseHalfRestored(client);
    const pending = await pendingMigrations(client, knownMigrations());
    const apply = (): Promise<void> => applyMigrations(client, knownMigrations());
    if (pending.length > 0) await (safeguard ? safeguard(client, apply) : apply());
    if (withQueue) await migrateQueue(client);
    return pending;
  });
}
