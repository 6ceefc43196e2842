import type { Mount } from './mount.ts';

export const birthdaysMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
