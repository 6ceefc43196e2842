import type { Mount } from './mount.ts';

export const calendarFilesMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
