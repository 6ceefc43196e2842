import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { safeMessage } from '#server/platform/log.ts';
import { type JobType, jobType } from '#server/platform/queue/jobs.ts';
import { newToken } from '#server/platform/tokens.ts';
import { DAY_MS } from '#shared/days.ts';
import { runScheduleInput, type ScheduleName } from '#shared/features/jobs.ts';

const KEEP_RUNS_DAYS = 30;

export const scheduleJob = jobType('schedule', runScheduleInput.extend({ requestId: z.string().optional() }));

export type Steps = Record<string, (ctx: Context) => Promise<unknown>>;

/** For a person who is waiting to hear that it was queued. */
export async function queueNow<Payload>(
  ctx: Context,
  type: JobType<Payload>,
  payload: Payload,
): Promise<void> {
  await ctx.queue.add(type, payload).catch((error: unknown) => {
    ctx.log.warn({ error, job: type.name }, 'A job could not be queued');
    throw new AppError('QUEUE_DOWN');
  });
}

/** Queues a run now. Its own id keeps it from being taken for a repeat of a run that is under way. */
export function requestRun(ctx: Context, name: ScheduleName): Promise<void> {
  return queueNow(ctx, scheduleJob, { name, requestId: newToken().slice(0, 12) });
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
  await ctx.db.jobFailure.deleteMany({ where: { failedAt: { lt: before } } });
  await ctx.db.workerHeartbeat.deleteMany({ where: { seenAt: { lt: before } } });
}
