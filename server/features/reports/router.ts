import { guardedRoute } from '#server/platform/http/routes.ts';
import { TABLE_CONTENT_TYPES } from '#server/platform/tables/write-table.ts';
import { needs } from '#server/platform/trpc.ts';
import {
  REPORT_EXPORT_PATH,
  reportExportInput,
  reportInput,
  reportRecordsInput,
} from '#shared/features/reports.ts';
import { can } from '#shared/permissions.ts';
import { listReports } from './catalogue.ts';
import { exportReport } from './export-report.ts';
import { readRecords } from './read-records.ts';
import { runReport } from './run-report.ts';

// Each report then asks for its own permission.
const reader = needs('finance:view', 'crm:view', 'operations:view', 'marketing:view');

export const reportProcedures = {
  list: reader.query(({ ctx }) => listReports(ctx)),
  run: reader.input(reportInput).query(({ ctx, input }) => runReport(ctx, input)),
  records: reader.input(reportRecordsInput).query(({ ctx, input }) => readRecords(ctx, input)),
};

export const reportExportRoute = guardedRoute(
  (actor) => can(actor, 'export:view'),
  { method: 'POST', url: REPORT_EXPORT_PATH },
  async (ctx, request, reply) => {
    const input = reportExportInput.parse(request.body);
    const { name, bytes } = await exportReport(ctx, input);
    return reply
      .type(TABLE_CONTENT_TYPES[input.format])
      .header('content-disposition', `attachment; filename="${name}"`)
      .header('cache-control', 'no-store')
      .send(bytes);
  },
);
