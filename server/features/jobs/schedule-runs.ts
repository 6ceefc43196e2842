import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { safeMessage } from '#server/platform/log.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { newToken } from '#server/platform/tokens.ts';
import { DAY_MS } from '#shared/days.ts';

const KEEP_RUNS_DAYS = 30;

export const scheduleName = z.enum(['daily', 'hourly']);
export type ScheduleName = z.output<typeof scheduleName>;

export const scheduleJob = jobType(
  'schedule',
  z.object({ name: scheduleName, requestId: z.string().optional() }),
);

export type Steps = Record<string, (ctx: Context) => Promise<void>>;

/** Queues a run now. Its own id keeps it from being taken for a repeat of a run that is under way. */
export async function requestRun(ctx: Context, name: ScheduleName): Promise<void> {
  await ctx.queue.add(scheduleJob, { name, requestId: newToken().slice(0, 12) }).catch((error: unknown) => {
    ctx.log.warn({ error }, 'A run could not be queued');
    throw new AppError('QUEUE_DOWN');
  });
}

/** One step's failure does not stop the others. It is recorded, and fails the job, so that the run is tried again. */
export async function runSteps(ctx: Context, name: ScheduleName, steps: Steps): Promise<void> {
  const { id } = await ctx.db.scheduleRun.create({ data: { name, startedAt: ctx.clock.now() } });
  const failures: string[] = [];
  for (const [step, run] of Object.entries(steps)) {
    await run(ctx).catch((error: unknown) => failures.push(`${step}: ${safeMessage(error)}`));
  }
  const failure = failures.join('; ') || null;
  await ctx.db.scheduleRun.update({ where: { id }, data: { finishedAt: ctx.clock.now(), failure } });
  if (failure) throw new Error(`The ${name} run failed at ${failure}`);
}

export async function hasRunSince(ctx: Context, name: ScheduleName, since: Date): Promise<boolean> {
  const run = await ctx.db.scheduleRun.findFirst({
    where: { name, startedAt: { gte: since }, finishedAt: { not: null } },
  });
  return run !== null;
}

export async function pruneRuns(ctx: Context): Promise<void> {
  const before = later(ctx.clock, -KEEP_RUNS_DAYS * DAY_MS);
  await ctx.db.scheduleRun.deleteMany({ where: { startedAt: { lt: before } } });
  await ctx.db.workerHeartbeat.deleteMany({ where: { seenAt: { lt: before } } });
}
