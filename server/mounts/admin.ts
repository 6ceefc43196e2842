import { adminRouter } from '../features/admin/router.ts';
import type { Mount } from './mount.ts';

export const adminMount = {
  procedures: { admin: adminRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
