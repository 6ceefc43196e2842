import type { Mount } from './mount.ts';

export const payablesMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
