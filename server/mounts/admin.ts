import type { Mount } from './mount.ts';

export const adminMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
