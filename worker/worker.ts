import { clearFailure, recordFailure } from '#server/features/jobs/failures.ts';
import type { Consumer } from '#server/platform/queue/queue.ts';
import { safeMessage } from '#server/platform/log.ts';
import type { Runtime } from '#server/platform/runtime.ts';
import { JOBS } from './jobs/index.ts';
import { sweep } from './sweep.ts';

const SWEEP_EVERY_MS = 15_000;

export function consumeJobs(runtime: Runtime): Consumer {
  const { ctx } = runtime;
  const { queue, log } = ctx;
  return queue.consume(async ({ id, name, data, attemptsMade }) => {
    try {
      const job = JOBS.find((known) => known.name === name);
      if (!job) throw new Error(`This release has no job named ${name}.`);
      await job.run(runtime, data);
      await clearFailure(ctx, name, data);
    } catch (error) {
      log.error({ error, job: name, jobId: id, attempt: attemptsMade + 1 }, 'A job failed');
      // The queue stores the reason, and a database error's full text may quote a client's data.
      const reason = safeMessage(error);
      await recordFailure(ctx, name, data, reason).catch((cause: unknown) =>
        log.warn({ error: cause, job: name }, 'A failure could not be recorded'),
      );
      throw new Error(reason);
    }
  });
}

/** The sweep runs on a timer of the process, since a schedule kept in Redis would vanish with Redis. */
export function startWorker(runtime: Runtime): Consumer {
  const { ctx } = runtime;
  const consumer = consumeJobs(runtime);
  let sweeping: Promise<void> | undefined;

  const sweepOnce = (): void => {
    sweeping ??= sweep(ctx)
      .catch((error: unknown) => ctx.log.warn({ error }, 'The sweep failed, and will be tried again'))
      .finally(() => (sweeping = undefined));
  };
  const timer = setInterval(sweepOnce, SWEEP_EVERY_MS);
  sweepOnce();

  return {
    async close() {
      clearInterval(timer);
      await sweeping;
      await consumer.close();
    },
  };
}
