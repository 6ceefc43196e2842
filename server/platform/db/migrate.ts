import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMigrations as migrateQueue } from 'bullmq';
import type { Pool, PoolClient } from 'pg';
import { messageOf, StartupError } from '../errors.ts';
import { PACKAGE_ROOT } from '../paths.ts';
import { sha256 } from '../tokens.ts';

const FOLDER = join(PACKAGE_ROOT, 'prisma/migrations');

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

async function applyPending(client: PoolClient): Promise<string[]> {
  await client.query(CREATE_LEDGER).catch((error: unknown) => {
    throw new StartupError(`The user in DATABASE_URL cannot make tables (${messageOf(error)}).`);
  });
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations',
  );
  const applied = rows.map(({ name }) => name);
  const known = readdirSync(FOLDER)
    .filter((name) => /^\d+_/.test(name))
    .sort();

  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `This database belongs to a newer release of Lakbay (it has ${unknown}): upgrade first.`,
    );
  }
  const pending = known.filter((name) => !applied.includes(name));
  for (const name of pending) await applyOne(client, name);
  return pending;
}

/** Brings the database up to this release, and returns what it applied. Processes that start together take turns. */
export async function migrate(pool: Pool, options: { withQueue: boolean }): Promise<string[]> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
    const applied = await applyPending(client);
    if (options.withQueue) await migrateQueue(client);
    return applied;
  } finally {
    await client.query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK]).finally(() => client.release());
  }
}
