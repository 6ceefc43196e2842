import type { Access } from '#shared/permissions.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Db, PrismaClient } from './db/client.ts';
import type { Log } from './log.ts';
import type { JobType } from './queue/jobs.ts';
import type { JobQueue } from './queue/queue.ts';
import type { Storage } from './storage/storage.ts';
import type { Vault } from './vault.ts';

export interface Actor extends Access {
  /** Null for the worker, the command line and visitors. */
  id: string | null;
  testMode: boolean;
}

export const SYSTEM: Actor = { id: null, roles: ['admin'], permissions: [], testMode: false };
export const VISITOR: Actor = { id: null, roles: [], permissions: [], testMode: false };

/** All that an act may use. */
export interface Context {
  db: Db;
  actor: Actor;
  clock: Clock;
  config: Config;
  log: Log;
  queue: JobQueue;
  storage: Storage;
  vault: Vault;
  /** The types of event that some handler waits for. */
  handledEvents: ReadonlySet<string>;
  /** Present inside a transaction. */
  afterCommit?: (() => void)[];
  /** Present inside a transaction: its last steps, run once the act has made all its changes. */
  beforeCommit?: (() => Promise<void>)[];
}

/** The context of someone who is signed in. */
export interface UserContext extends Context {
  actor: Actor & { id: string };
}

/**
 * Runs `work` in a transaction, or in the one already open. Name its parameter `ctx` too: on the embedded database,
 * using the outer context inside a transaction waits for ever.
 */
export async function inTransaction<C extends Context, Result>(
  ctx: C,
  work: (ctx: C) => Promise<Result>,
): Promise<Result> {
  if (ctx.afterCommit) return work(ctx);
  const afterCommit: (() => void)[] = [];
  const beforeCommit: (() => Promise<void>)[] = [];
  const result = await (ctx.db as PrismaClient).$transaction(async (db) => {
    const done = await work({ ...ctx, db, afterCommit, beforeCommit });
    for (const step of beforeCommit) await step();
    return done;
  });
  for (const callback of afterCommit) callback();
  return result;
}

/**
 * Queues a job once this transaction commits, without waiting for the queue. The database must already say that
 * the work is due, so that the worker's sweep finds it if this is lost.
 */
export function enqueue<Payload>(ctx: Context, type: JobType<Payload>, payload: Payload): void {
  const add = (): void => {
    ctx.queue.add(type, payload).catch((error: unknown) => {
      ctx.log.warn({ error, job: type.name }, 'A job could not be queued, and waits for the next sweep');
    });
  };
  if (ctx.afterCommit) ctx.afterCommit.push(add);
  else add();
}

/** The value of `testUserId` on the records that this actor makes and sees. */
export function testFlag({ actor }: Context): string | null {
  return actor.testMode ? actor.id : null;
}
