import { backUpFirst, backupSource, type WithSource } from './backup/back-up.ts';
import { sparedDuringBackups } from './backup/lock.ts';
import { type Clock, systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { type Context, SYSTEM } from './context.ts';
import { createPrisma } from './db/client.ts';
import { migrate } from './db/migrate.ts';
import { openDatabase } from './db/open.ts';
import { type EventHandler, eventsHeardBy } from './events.ts';
import { openInstallation } from './installation.ts';
import { createLog, type Log } from './log.ts';
import { openQueue } from './queue/queue.ts';
import { openStorage } from './storage/open-storage.ts';
import { foldTallies } from './tallies.ts';

export interface RuntimeOptions {
  config: Config;
  eventHandlers: readonly EventHandler[];
  clock?: Clock;
  log?: Log;
}

/** An open, migrated database with its key and queue: what a server, a worker or a command stands on. */
export interface Runtime {
  /** Acts as the system itself. A request gets a copy with its own actor. */
  ctx: Context;
  eventHandlers: readonly EventHandler[];
  appliedMigrations: string[];
  maintainDatabase(): Promise<void>;
  withBackupSource: WithSource;
  close(): Promise<void>;
}

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { config, eventHandlers, clock = systemClock, log = createLog(config) } = options;
  const files = await openStorage(config);
  const database = await openDatabase(config, (error) =>
    log.warn({ error }, 'A database connection was lost'),
  );
  try {
    const appliedMigrations = await migrate(database.pool, {
      withQueue: !config.REDIS_URL,
      safeguard: backUpFirst(config, files, clock, log),
    });
    const storage = sparedDuringBackups(files, database.pool);
    const db = createPrisma(database.pool);
    const { id, vault } = await db.$transaction((transaction) => openInstallation(transaction, config));
    const queue = await openQueue(config, id, database.queuePool, log);
    const handledEvents = new Set(eventHandlers.flatMap(eventsHeardBy));

    return {
      ctx: { db, actor: SYSTEM, clock, config, log, queue, storage, vault, handledEvents },
      eventHandlers,
      appliedMigrations,
      async maintainDatabase() {
        await foldTallies(db);
        await database.maintain();
      },
      withBackupSource: backupSource(config, database.pool, files),
      async close() {
        await queue.close();
        await db.$disconnect();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
