import type { Mount } from './mount.ts';

export const booksMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
