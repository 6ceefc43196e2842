import type { Mount } from './mount.ts';

export const loyaltyMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
