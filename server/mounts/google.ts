import type { Mount } from './mount.ts';

export const googleMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
