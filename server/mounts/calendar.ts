import type { Mount } from './mount.ts';

export const calendarMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
