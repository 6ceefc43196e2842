import * as z from 'zod';
import { adminOnly } from '#server/platform/trpc.ts';
import { requestRun, scheduleName } from './schedule-runs.ts';

export const jobsRouter = {
  run: adminOnly
    .input(z.object({ name: scheduleName }))
    .mutation(({ ctx, input }) => requestRun(ctx, input.name)),
};
