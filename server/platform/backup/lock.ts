import { setTimeout as pause } from 'node:timers/promises';
import type { Storage } from '../storage/storage.ts';
import type { Sql } from './catalogue.ts';

const LOCK = 52_522_901;
const LOOK_EVERY_MS = 500;

/** On the embedded database everyone shares a session, and could take its lock again. But everyone can see it. */
const IS_BACKUP_RUNNING = `EXISTS (
  SELECT FROM pg_locks JOIN pg_database ON database = pg_database.oid
  WHERE locktype = 'advisory' AND classid = 0 AND objid = ${LOCK} AND datname = current_database())`;

/** One backup runs at a time, and the next waits its turn. The lock ends with its process. */
export async function withBackupLock<Result>(connection: Sql, work: () => Promise<Result>): Promise<Result> {
  const take = `SELECT CASE WHEN ${IS_BACKUP_RUNNING} THEN false ELSE pg_try_advisory_lock(${LOCK}) END AS taken`;
  while (!(await connection.query<{ taken: boolean }>(take)).rows[0]?.taken) await pause(LOOK_EVERY_MS);
  try {
    return await work();
  } finally {
    await connection.query(`SELECT pg_advisory_unlock(${LOCK})`);
  }
}

/**
 * Deletes nothing while a backup runs, and leaves those bytes to the daily run. A file's row is gone before its bytes
 * are deleted, so a backup that starts after this look does not name it.
 */
export function sparedDuringBackups(storage: Storage, pool: Sql): Storage {
  return {
    ...storage,
    async delete(key) {
      const { rowCount } = await pool.query(`SELECT WHERE ${IS_BACKUP_RUNNING}`);
      if (rowCount === 0) await storage.delete(key);
    },
  };
}
