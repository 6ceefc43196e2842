import type { Context } from '#server/platform/context.ts';
import type { ScheduleRun } from '#server/platform/generated/client.ts';
import { HOUR_MS, type Instant } from '#shared/days.ts';
import { type RunStatus, SCHEDULE_NAMES, type ScheduleName } from '#shared/features/jobs.ts';
import { lastHeartbeat } from './heartbeat.ts';
import { scheduleJob } from './schedule-runs.ts';
import { TIMINGS } from './timings.ts';

const MAX_FAILURES_SHOWN = 50;
/** Far longer than a living worker takes over a run. */
const CUT_OFF_MS = HOUR_MS / 2;

interface ScheduleView {
  name: ScheduleName;
  lastRun: { status: RunStatus; startedAt: Instant; finishedAt: Instant | null } | null;
  nextRunAt: Instant;
}

interface FailureView {
  id: string;
  /** A schedule's name, or the kind of job. */
  job: string;
  reason: string;
  attempts: number;
  firstFailedAt: Instant;
  failedAt: Instant;
  isRetrying: boolean;
}

export interface JobsOverview {
  worker: { isAlive: boolean; seenAt: Instant | null };
  /** Jobs that are waiting or running. Null when the queue cannot be reached. */
  backlog: number | null;
  schedules: ScheduleView[];
  /** The latest of them. */
  failures: FailureView[];
  failureCount: number;
}

function statusOf({ startedAt, finishedAt, failure }: ScheduleRun, now: Date, isAlive: boolean): RunStatus {
  if (finishedAt) return failure ? 'failed' : 'succeeded';
  return isAlive && now.getTime() - startedAt.getTime() < CUT_OFF_MS ? 'running' : 'cut_off';
}

async function readSchedule(ctx: Context, name: ScheduleName, isAlive: boolean): Promise<ScheduleView> {
  const now = ctx.clock.now();
  const timing = TIMINGS[name];
  const run = await ctx.db.scheduleRun.findFirst({
    where: { name },
    orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
  });
  return {
    name,
    lastRun: run && {
      status: statusOf(run, now, isAlive),
      startedAt: run.startedAt.toISOString(),
      finishedAt: run.finishedAt?.toISOString() ?? null,
    },
    nextRunAt: new Date(timing.periodStart(now).getTime() + timing.everyMs).toISOString(),
  };
}

export async function readJobs(ctx: Context): Promise<JobsOverview> {
  const { isAlive, seenAt } = await lastHeartbeat(ctx);
  const failures = await ctx.db.jobFailure.findMany({
    orderBy: [{ failedAt: 'desc' }, { id: 'desc' }],
    take: MAX_FAILURES_SHOWN,
  });
  return {
    worker: { isAlive, seenAt: seenAt?.toISOString() ?? null },
    backlog: await ctx.queue.backlog().catch(() => null),
    schedules: await Promise.all(SCHEDULE_NAMES.map((name) => readSchedule(ctx, name, isAlive))),
    failures: failures.map(({ id, name, payload, reason, attempts, firstFailedAt, failedAt, retriedAt }) => ({
      id,
      job:
        (name === scheduleJob.name && scheduleJob.payload.safeParse(JSON.parse(payload)).data?.name) || name,
      reason,
      attempts,
      firstFailedAt: firstFailedAt.toISOString(),
      failedAt: failedAt.toISOString(),
      isRetrying: retriedAt !== null,
    })),
    failureCount: await ctx.db.jobFailure.count(),
  };
}
