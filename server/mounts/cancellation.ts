import type { Mount } from './mount.ts';

export const cancellationMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
