import { Pool } from 'pg';
import { hostOf } from '../config.ts';
import { messageOf, StartupError } from '../errors.ts';
import type { Database } from './database.ts';

const OLDEST_VERSION = 15;
const CONNECT_TIMEOUT_MS = 10_000;
// A new connection has to read the catalogue and plan everything again.
const IDLE_TIMEOUT_MS = 5 * 60_000;

async function checkServer(pool: Pool, url: string): Promise<void> {
  const { rows } = await pool
    .query<{ version: number }>(`SELECT current_setting('server_version_num')::int / 10000 AS version`)
    .catch((error: unknown) => {
      throw new StartupError(
        `The database at ${hostOf(url)} cannot be reached (${messageOf(error)}): check DATABASE_URL.`,
      );
    });
  const version = rows[0]?.version ?? 0;
  if (version < OLDEST_VERSION) {
    throw new StartupError(
      `Lakbay needs PostgreSQL ${OLDEST_VERSION} or later, and DATABASE_URL names version ${version}.`,
    );
  }
}

export async function openServerDatabase(url: string, onError: (error: Error) => void): Promise<Database> {
  const createPool = (max: number, options: string): Pool =>
    new Pool({
      connectionString: url,
      max,
      options,
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
    })
      .on('error', onError)
      // Without a listener of its own, a connection that drops while it is checked out ends the process.
      .on('connect', (client) => client.on('error', onError));

  const pool = createPool(10, '-c TimeZone=UTC -c jit=off');
  const queuePool = createPool(4, '-c search_path=bullmq');
  const close = async (): Promise<void> => {
    await Promise.all([pool.end(), queuePool.end()]);
  };

  try {
    await checkServer(pool, url);
  } catch (error) {
    await close();
    throw error;
  }
  return { pool, queuePool, maintain: () => Promise.resolve(), close };
}
