import type { Mount } from './mount.ts';

export const deadlinesMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
