import { campaignsRouter } from '#server/features/marketing/router.ts';
import type { Mount } from './mount.ts';

export const marketingMount = {
  procedures: { campaigns: campaignsRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
