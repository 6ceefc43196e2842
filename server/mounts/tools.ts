import type { Mount } from './mount.ts';

export const toolsMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
