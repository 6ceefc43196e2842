import { adminOnly, needs } from '#server/platform/trpc.ts';
import { dismissSetUpInput } from '#shared/features/dashboard.ts';
import { dismissSetUp } from './set-up.ts';
import { summariseDashboard } from './summary.ts';

export const dashboardRouter = {
  summary: needs('dashboard:view').query(({ ctx }) => summariseDashboard(ctx)),
  dismissSetUp: adminOnly.input(dismissSetUpInput).mutation(({ ctx, input }) => dismissSetUp(ctx, input)),
};
