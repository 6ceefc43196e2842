import type { Mount } from './mount.ts';

export const tripsMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
