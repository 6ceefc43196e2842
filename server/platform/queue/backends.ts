import { createPostgresBackend, type DefaultJobOptions, type Job, type PgPool, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { hostOf } from '../config.ts';
import { StartupError } from '../errors.ts';

const RECONNECT_MS = 1000;
const REDIS_PATIENCE_MS = 10_000;

const JOB_OPTIONS: DefaultJobOptions = {
  attempts: 5,
  backoff: { type: 'exponential', delay: 1000 },
  removeOnComplete: { count: 200 },
  removeOnFail: { count: 500 },
};

/** A dead worker's job keeps its lock for up to 30 seconds, and is taken over at the next look after that. */
const WORKER_OPTIONS = { concurrency: 4, stalledInterval: 5000, runRetryDelay: RECONNECT_MS };

export type Processor = (job: Job<unknown>) => Promise<void>;

export interface Consumer {
  /** Waits for the jobs in hand. */
  close(): Promise<void>;
}

interface Backend {
  /** Throws at once while the queue is known to be out of reach. */
  queue: () => Pick<Queue<unknown>, 'add' | 'upsertJobScheduler' | 'getJobSchedulers' | 'getJobCounts'>;
  consume(processor: Processor): Consumer;
  close(): Promise<void>;
}

type OnError = (error: Error) => void;

export function onPostgres(name: string, connection: PgPool, onError: OnError): Backend {
  const queue = new Queue(name, { connection, defaultJobOptions: JOB_OPTIONS }, createPostgresBackend);
  queue.on('error', onError);
  return {
    queue: () => queue,
    consume: (processor) =>
      new Worker(name, processor, { connection, ...WORKER_OPTIONS }, createPostgresBackend).on(
        'error',
        onError,
      ),
    close: () => queue.close(),
  };
}

/** A Redis that is away is waited for, since staff can work without it. One that turns Lakbay down will not mend itself. */
async function connectProducer(url: string, onError: OnError): Promise<Redis> {
  const producer = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    commandTimeout: REDIS_PATIENCE_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  const failures: Error[] = [];
  producer.on('error', (error: Error) => (failures[0] ??= error));
  await producer.connect().catch((error: Error) => {
    const [failure = error] = failures;
    if (/^(WRONGPASS|NOAUTH)/.test(failure.message)) {
      producer.disconnect();
      throw new StartupError(`Redis at ${hostOf(url)} refused the password: check REDIS_URL.`);
    }
    onError(new Error(`Redis at ${hostOf(url)} cannot be reached, so jobs wait (${failure.message})`));
  });
  return producer;
}

export async function onRedis(name: string, url: string, onError: OnError): Promise<Backend> {
  const producer = await connectProducer(url, onError);
  const isUp = (): boolean => producer.status === 'ready';
  // Without the two skips, the queue's first step would need Redis, and is never tried again once it has failed.
  const skips = { skipWaitingForReady: true, skipVersionCheck: true };
  const queue = new Queue(name, { connection: producer, defaultJobOptions: JOB_OPTIONS, ...skips });
  queue.on('error', onError);

  return {
    queue() {
      if (!isUp()) throw new Error(`Redis at ${hostOf(url)} cannot be reached.`);
      return queue;
    },
    consume(processor) {
      const connection = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
      connection.on('error', onError);
      const inHand = new Set<Promise<void>>();
      const run: Processor = (job) => {
        const running = processor(job).finally(() => inHand.delete(running));
        inHand.add(running);
        return running;
      };
      const worker = new Worker(name, run, { connection, ...WORKER_OPTIONS }).on('error', onError);
      return {
        // A graceful close talks to Redis, and would wait for ever while Redis is down. The producer knows whether it is:
        // this connection may only be new, and a worker forced shut then could still take a job and strand it.
        async close() {
          await worker.close(!isUp());
          await Promise.allSettled(inHand);
          connection.disconnect();
        },
      };
    },
    async close() {
      await queue.close();
      producer.disconnect();
    },
  };
}
