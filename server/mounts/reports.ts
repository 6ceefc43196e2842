import { reportExportRoute, reportProcedures } from '#server/features/reports/router.ts';
import { taxReport } from '#server/features/tax/router.ts';
import type { Mount } from './mount.ts';

export const reportsMount = {
  procedures: { reports: { ...reportProcedures, ...taxReport } },
  routes: [reportExportRoute],
  handlers: [],
} satisfies Mount;
