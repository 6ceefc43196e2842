import type { Mount } from './mount.ts';

export const taxMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
