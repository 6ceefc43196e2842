import { jobsRouter } from '#server/features/jobs/router.ts';
import { announceBooking } from '#server/features/notices/announce-booking.ts';
import { announceHandedIn } from '#server/features/notices/announce-handed-in.ts';
import type { Mount } from './mount.ts';

export const jobsMount = {
  procedures: {
    jobs: jobsRouter,
  },
  routes: [],
  handlers: [announceBooking, announceHandedIn],
} satisfies Mount;
