import type { Mount } from './mount.ts';

export const googleCalendarMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
