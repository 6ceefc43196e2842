import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { OUTSIDE_CHANNELS, type OutsideChannel } from '#shared/features/notifications.ts';

/** One job works through a channel in order, so that a service's rate limit is met once and not by every notice. */
export const deliverJob = jobType('deliver-notices', z.object({ channel: z.enum(OUTSIDE_CHANNELS) }));

/** Call it outside any transaction. If the job is lost, the sweep finds what is due. */
export async function deliverAt(ctx: Context, channel: OutsideChannel, at: Date): Promise<void> {
  const now = ctx.clock.now();
  await (at > now
    ? ctx.queue.addAt(deliverJob, { channel }, at, now)
    : ctx.queue.add(deliverJob, { channel }));
}
