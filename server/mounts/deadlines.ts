import { deadlinesRouter } from '#server/features/deadlines/router.ts';
import type { Mount } from './mount.ts';

export const deadlinesMount = {
  procedures: { deadlines: deadlinesRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
