import { dashboardRouter } from '#server/features/dashboard/router.ts';
import type { Mount } from './mount.ts';

export const dashboardMount = {
  procedures: {
    dashboard: dashboardRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
