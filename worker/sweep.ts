import { reportAlive } from '#server/features/jobs/heartbeat.ts';
import { scheduleJob, scheduleName } from '#server/features/jobs/schedule-runs.ts';
import type { Context } from '#server/platform/context.ts';
import { JOBS } from './jobs/index.ts';
import { SCHEDULES } from './schedule.ts';

/** Makes the queue agree with the database again, so that neither a crash nor an emptied Redis loses anything. */
export async function sweep(ctx: Context): Promise<void> {
  for (const name of scheduleName.options) {
    await ctx.queue.schedule(name, SCHEDULES[name].pattern, scheduleJob, { name });
  }
  for (const job of JOBS) await job.queueDue(ctx);
  await reportAlive(ctx);
}
