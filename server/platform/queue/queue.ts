import type { JobsOptions, PgPool } from 'bullmq';
import { MINUTE_MS, TIME_ZONE } from '#shared/days.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { type Consumer, onPostgres, onRedis, type Processor } from './backends.ts';
import type { JobType } from './jobs.ts';

export type { Consumer };

export interface JobQueue {
  /** A job that is already waiting or running with the same payload is not added again. */
  add<Payload>(type: JobType<Payload>, payload: Payload): Promise<void>;
  /** Holds a job until `at`. It is added once for each payload and instant. */
  addAt<Payload>(type: JobType<Payload>, payload: Payload, at: Date, now: Date): Promise<void>;
  /** Registers a job on a cron pattern in Manila time, unless it is registered already. */
  schedule<Payload>(id: string, pattern: string, type: JobType<Payload>, payload: Payload): Promise<void>;
  schedules(): Promise<{ id: string; nextRunAt: Date | null }[]>;
  /** Jobs that are waiting or running. */
  backlog(): Promise<number>;
  consume(processor: Processor): Consumer;
  close(): Promise<void>;
}

/** The queue is named after the installation, so that several can share one Redis. */
export async function openQueue(
  config: Config,
  installationId: string,
  pool: PgPool,
  log: Log,
): Promise<JobQueue> {
  const name = `lakbay-${installationId}`;
  let quietUntil = 0;
  // Every connection reports every attempt to reconnect, which would flood the log.
  const onError = (error: Error): void => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + MINUTE_MS;
    log.warn({ error }, 'The queue has a connection problem');
  };
  const backend = config.REDIS_URL
    ? await onRedis(name, config.REDIS_URL, onError)
    : onPostgres(name, pool, onError);
  const { queue } = backend;

  const schedules: JobQueue['schedules'] = async () =>
    (await queue().getJobSchedulers()).map(({ key, next }) => ({
      id: key,
      nextRunAt: next ? new Date(next) : null,
    }));

  // Acts do not wait for their jobs to be added, so counting and closing must.
  const adding = new Set<Promise<unknown>>();
  async function add(jobName: string, payload: unknown, options: JobsOptions): Promise<void> {
    const added = queue().add(jobName, payload, options);
    adding.add(added);
    await added.finally(() => adding.delete(added));
  }

  return {
    add: (type, payload) =>
      add(type.name, payload, { deduplication: { id: `${type.name} ${JSON.stringify(payload)}` } }),
    addAt: (type, payload, at, now) =>
      add(type.name, payload, {
        delay: Math.max(0, at.getTime() - now.getTime()),
        deduplication: { id: `${type.name} ${JSON.stringify(payload)} ${at.getTime()}` },
      }),
    async schedule(id, pattern, type, payload) {
      const registered = (await queue().getJobSchedulers()).find(({ key }) => key === id);
      if (registered?.pattern === pattern) return;
      await queue().upsertJobScheduler(id, { pattern, tz: TIME_ZONE }, { name: type.name, data: payload });
    },
    schedules,
    async backlog() {
      await Promise.allSettled(adding);
      const counts = await queue().getJobCounts('waiting', 'active');
      return Object.values(counts).reduce((total, count) => total + count, 0);
    },
    consume: (processor) => backend.consume(processor),
    async close() {
      await Promise.allSettled(adding);
      await backend.close();
    },
  };
}
