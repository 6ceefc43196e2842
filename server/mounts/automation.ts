import type { Mount } from './mount.ts';

export const automationMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
