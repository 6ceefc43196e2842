import { changesRouter } from '#server/features/cancellation/router.ts';
import type { Mount } from './mount.ts';

export const cancellationMount = {
  procedures: { changes: changesRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
