import type { Context } from '#server/platform/context.ts';
import { isOutgoingPaused } from '#server/platform/outgoing.ts';
import type { JobType } from '#server/platform/queue/jobs.ts';
import type { Runtime } from '#server/platform/runtime.ts';

interface JobDefinition<Payload> {
  type: JobType<Payload>;
  /** May run twice, late or out of order, so it brings things into line with the record's present state. */
  run(runtime: Runtime, payload: Payload): Promise<void>;
  /** The work that the database says is due. The sweep queues it, so nothing depends on the queue's memory. */
  due(ctx: Context): Promise<Payload[]>;
}

export interface WorkerJob {
  name: string;
  run(runtime: Runtime, data: unknown): Promise<void>;
  queueDue(ctx: Context): Promise<void>;
}

export function defineJob<Payload>(job: JobDefinition<Payload>): WorkerJob {
  return {
    name: job.type.name,
    run: (runtime, data) => job.run(runtime, job.type.payload.parse(data)),
    async queueDue(ctx) {
      for (const payload of await job.due(ctx)) await ctx.queue.add(job.type, payload);
    },
  };
}

/** For a job that talks to the outside. During a pause it does nothing, and the sweep finds its work afterwards. */
export function heldByPause(job: WorkerJob): WorkerJob {
  return {
    name: job.name,
    async run(runtime, data) {
      if (!(await isOutgoingPaused(runtime.ctx))) await job.run(runtime, data);
    },
    async queueDue(ctx) {
      if (!(await isOutgoingPaused(ctx))) await job.queueDue(ctx);
    },
  };
}
