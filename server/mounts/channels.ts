import type { Mount } from './mount.ts';

export const channelsMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
