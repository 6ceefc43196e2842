import { reportAlive } from '#server/features/jobs/heartbeat.ts';
import { scheduleJob } from '#server/features/jobs/schedule-runs.ts';
import { TIMINGS } from '#server/features/jobs/timings.ts';
import type { Context } from '#server/platform/context.ts';
import { SCHEDULE_NAMES } from '#shared/features/jobs.ts';
import { JOBS } from './jobs/index.ts';

/** Makes the queue agree with the database again, so that neither a crash nor an emptied Redis loses anything. */
export async function sweep(ctx: Context): Promise<void> {
  for (const name of SCHEDULE_NAMES) {
    await ctx.queue.schedule(name, TIMINGS[name].pattern, scheduleJob, { name });
  }
  for (const job of JOBS) await job.queueDue(ctx);
  await reportAlive(ctx);
}
