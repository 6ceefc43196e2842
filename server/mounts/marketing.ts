import type { Mount } from './mount.ts';

export const marketingMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
