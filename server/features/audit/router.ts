import { adminOnly } from '#server/platform/trpc.ts';
import { byEntry, listAuditInput } from '#shared/features/audit.ts';
import { auditedPeople, getAuditEntry, listAudit } from './read-audit.ts';

export const auditRouter = {
  list: adminOnly.input(listAuditInput).query(({ ctx, input }) => listAudit(ctx, input)),
  get: adminOnly.input(byEntry).query(({ ctx, input }) => getAuditEntry(ctx, input.id)),
  people: adminOnly.query(({ ctx }) => auditedPeople(ctx)),
};
