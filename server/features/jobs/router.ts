import { adminOnly } from '#server/platform/trpc.ts';
import { runScheduleInput } from '#shared/features/jobs.ts';
import { byId } from '#shared/fields.ts';
import { retryJob } from './failures.ts';
import { readJobs } from './read-jobs.ts';
import { requestRun } from './schedule-runs.ts';

export const jobsRouter = {
  overview: adminOnly.meta({ polling: true }).query(({ ctx }) => readJobs(ctx)),
  run: adminOnly.input(runScheduleInput).mutation(({ ctx, input }) => requestRun(ctx, input.name)),
  retry: adminOnly.input(byId).mutation(({ ctx, input }) => retryJob(ctx, input.id)),
};
