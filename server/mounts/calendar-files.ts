import { calendarFeedRouter, calendarFileRoutes } from '#server/features/calendar-files/router.ts';
import type { Mount } from './mount.ts';

export const calendarFilesMount = {
  procedures: { calendarFeed: calendarFeedRouter },
  routes: calendarFileRoutes,
  handlers: [],
} satisfies Mount;
