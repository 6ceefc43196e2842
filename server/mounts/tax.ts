import { taxRouter } from '../features/tax/router.ts';
import type { Mount } from './mount.ts';

export const taxMount = {
  procedures: { tax: taxRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
