import type { Mount } from './mount.ts';

export const tasksMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
