import { openingRouter } from '../features/opening/router.ts';
import type { Mount } from './mount.ts';

export const openingMount = {
  procedures: { opening: openingRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
