import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { Pool } from 'pg';
import { messageOf, StartupError } from '../errors.ts';
import type { Database } from './database.ts';
import { shareWithQueue } from './embedded-queue-pool.ts';
import { EmbeddedSocket } from './embedded-socket.ts';
import { lockFolder } from './folder-lock.ts';

const REPLAN_MS = 10_000;

async function openFiles(folder: string): Promise<PGlite> {
  const open = (path: string): Promise<PGlite> => PGlite.create(path, { extensions: { pg_trgm } });

  // Made aside and then renamed, so that a first start cut short leaves no half-made database.
  if (!existsSync(folder)) {
    const unfinished = `${folder}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await open(unfinished)).close();
    renameSync(unfinished, folder);
  }
  const pglite = await open(folder);
  await pglite.exec(`SET search_path = public, bullmq; SET TimeZone = 'UTC'`);
  return pglite;
}

export async function openEmbeddedDatabase(
  dataDir: string,
  onError: (error: Error) => void,
): Promise<Database> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(`The folder in DATA_DIR cannot be written to (${messageOf(error)}).`);
  }
  const unlock = await lockFolder(dataDir);
  const pglite = await openFiles(join(dataDir, 'database')).catch((error: unknown) => {
    unlock();
    throw new StartupError(`The embedded database in ${dataDir} cannot be opened (${messageOf(error)}).`);
  });

  const pool = new Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    ssl: false,
    stream: () => new EmbeddedSocket(pglite),
    // A new connection meets the same session, with the statements that the last one prepared.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its type does not say so
    onConnect: (client) => client.query('DEALLOCATE ALL'),
  }).on('error', onError);
  // On a server, autovacuum has a kept plan made again once its table has grown.
  const replanning = setInterval(() => void pool.query('DISCARD PLANS').catch(onError), REPLAN_MS).unref();

  return {
    pool,
    queuePool: shareWithQueue(pool),
    // Single-user PostgreSQL has no autovacuum and no checkpointer.
    async maintain() {
      await pool.query('VACUUM ANALYZE');
      await pool.query('CHECKPOINT');
    },
    async close() {
      clearInterval(replanning);
      await pool.end();
      await pglite.close();
      unlock();
    },
  };
}
