import { adminOnly, needs } from '#server/platform/trpc.ts';
import { featureStatuses } from './feature-status.ts';
import { integrationStates } from './integrations.ts';
import { systemOverview } from './overview.ts';

const dashboard = needs('admin_dashboard:view').meta({ polling: true });

export const adminRouter = {
  overview: dashboard.query(({ ctx }) => systemOverview(ctx)),
  features: dashboard.query(({ ctx }) => featureStatuses(ctx)),
  integrations: adminOnly.query(({ ctx }) => integrationStates(ctx)),
};
