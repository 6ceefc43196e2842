import type { Mount } from './mount.ts';

export const openingMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
