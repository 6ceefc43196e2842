import { needs } from '#server/platform/trpc.ts';
import { summariseDashboard } from './summary.ts';

export const dashboardRouter = {
  summary: needs('dashboard:view').query(({ ctx }) => summariseDashboard(ctx)),
};
