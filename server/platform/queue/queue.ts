import { createPostgresBackend, type DefaultJobOptions, type Job, type PgPool, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { TIME_ZONE } from '#shared/days.ts';
import { type Config, hostOf } from '../config.ts';
import { messageOf, StartupError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { JobType } from './jobs.ts';

const CONCURRENCY = 4;

const JOB_OPTIONS: DefaultJobOptions = {
  attempts: 5,
  backoff: { type: 'exponential', delay: 1000 },
  removeOnComplete: { count: 200 },
  removeOnFail: { count: 500 },
};

type Processor = (job: Job<unknown>) => Promise<void>;
type AnyQueue = Pick<
  Queue<unknown>,
  'add' | 'upsertJobScheduler' | 'getJobSchedulers' | 'getJobCounts' | 'close'
>;

export interface Consumer {
  /** Waits for the jobs in hand. */
  close(): Promise<void>;
}

interface Backend {
  queue: AnyQueue;
  consume(processor: Processor): Consumer;
  disconnect(): void;
}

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

function onPostgres(name: string, connection: PgPool, onError: (error: Error) => void): Backend {
  const options = { connection, defaultJobOptions: JOB_OPTIONS };
  return {
    queue: new Queue(name, options, createPostgresBackend).on('error', onError),
    consume: (processor) =>
      new Worker(name, processor, { connection, concurrency: CONCURRENCY }, createPostgresBackend).on(
        'error',
        onError,
      ),
    disconnect: () => undefined,
  };
}

async function onRedis(name: string, url: string, onError: (error: Error) => void): Promise<Backend> {
  // With Redis down, adding a job fails at once instead of waiting; the sweep queues it later.
  const producer = new Redis(url, { lazyConnect: true, enableOfflineQueue: false });
  const failures: Error[] = [];
  producer.on('error', (error: Error) => (failures[0] ??= error));
  await producer.connect().catch((error: unknown) => {
    producer.disconnect();
    const reason = messageOf(failures[0] ?? error).replace(/\.$/, '');
    throw new StartupError(`Redis at ${hostOf(url)} cannot be reached (${reason}): check REDIS_URL.`);
  });

  const connections = [producer];
  return {
    queue: new Queue(name, { connection: producer, defaultJobOptions: JOB_OPTIONS }).on('error', onError),
    consume(processor) {
      const connection = new Redis(url, { maxRetriesPerRequest: null }).on('error', onError);
      connections.push(connection);
      const worker = new Worker(name, processor, { connection, concurrency: CONCURRENCY }).on(
        'error',
        onError,
      );
      // A graceful close talks to Redis, and would wait for ever while Redis is down. The producer knows whether it is:
      // this connection may only be new, and a worker forced shut then could still take a job and strand it.
      return {
        close: () => worker.close(producer.status !== 'ready').finally(() => connection.disconnect()),
      };
    },
    disconnect: () => connections.forEach((connection) => connection.disconnect()),
  };
}

/** The queue is named after the installation, so that several can share one Redis. */
export async function openQueue(
  config: Config,
  installationId: string,
  pool: PgPool,
  log: Log,
): Promise<JobQueue> {
  const name = `lakbay-${installationId}`;
  const onError = (error: Error): void => log.warn({ error }, 'The queue has a connection problem');
  const backend = config.REDIS_URL
    ? await onRedis(name, config.REDIS_URL, onError)
    : onPostgres(name, pool, onError);
  const { queue } = backend;

  const schedules: JobQueue['schedules'] = async () =>
    (await queue.getJobSchedulers()).map(({ key, next }) => ({
      id: key,
      nextRunAt: next ? new Date(next) : null,
    }));

  return {
    async add(type, payload) {
      await queue.add(type.name, payload, {
        deduplication: { id: `${type.name} ${JSON.stringify(payload)}` },
      });
    },
    async addAt(type, payload, at, now) {
      await queue.add(type.name, payload, {
        delay: Math.max(0, at.getTime() - now.getTime()),
        deduplication: { id: `${type.name} ${JSON.stringify(payload)} ${at.getTime()}` },
      });
    },
    async schedule(id, pattern, type, payload) {
      const registered = (await queue.getJobSchedulers()).find(({ key }) => key === id);
      if (registered?.pattern === pattern) return;
      await queue.upsertJobScheduler(id, { pattern, tz: TIME_ZONE }, { name: type.name, data: payload });
    },
    schedules,
    async backlog() {
      const counts = await queue.getJobCounts('waiting', 'active');
      return Object.values(counts).reduce((total, count) => total + count, 0);
    },
    consume: (processor) => backend.consume(processor),
    async close() {
      await queue.close();
      backend.disconnect();
    },
  };
}
