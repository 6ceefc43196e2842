import { adminRouter } from '../features/admin/router.ts';
import { auditExportRoute } from '../features/audit/export-audit.ts';
import { auditRouter } from '../features/audit/router.ts';
import type { Mount } from './mount.ts';

export const adminMount = {
  procedures: { admin: adminRouter, audit: auditRouter },
  routes: [auditExportRoute],
  handlers: [],
} satisfies Mount;
