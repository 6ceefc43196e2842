import type { Mount } from './mount.ts';

export const assistantMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
