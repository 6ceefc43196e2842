import type { Mount } from './mount.ts';

export const backupsMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
