import type { Context } from '#server/platform/context.ts';
import { lastHeartbeat } from '../jobs/heartbeat.ts';

export interface QueueFigures {
  /** Jobs waiting or running. Null when the queue cannot be reached. */
  waiting: number | null;
  failing: number;
  isWorkerAlive: boolean;
}

export async function queueFigures(ctx: Context): Promise<QueueFigures> {
  return {
    waiting: await ctx.queue.backlog().catch(() => null),
    failing: await ctx.db.jobFailure.count(),
    isWorkerAlive: (await lastHeartbeat(ctx)).isAlive,
  };
}
