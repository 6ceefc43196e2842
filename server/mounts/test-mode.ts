import type { Mount } from './mount.ts';

export const testModeMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
