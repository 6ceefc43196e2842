import { jobsRouter } from '#server/features/jobs/router.ts';
import type { Mount } from './mount.ts';

export const jobsMount = {
  procedures: {
    jobs: jobsRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
