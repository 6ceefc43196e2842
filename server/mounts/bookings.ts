import { bookingsRouter } from '#server/features/bookings/router.ts';
import type { Mount } from './mount.ts';

export const bookingsMount = {
  procedures: {
    bookings: bookingsRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
