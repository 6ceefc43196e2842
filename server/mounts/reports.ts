import type { Mount } from './mount.ts';

export const reportsMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
