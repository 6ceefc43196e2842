import { notificationsRouter } from '#server/features/notifications/router.ts';
import type { Mount } from './mount.ts';

export const notificationsMount = {
  procedures: {
    notifications: notificationsRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
