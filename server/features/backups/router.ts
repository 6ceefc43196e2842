import { adminOnly } from '#server/platform/trpc.ts';
import { raiseCountersInput, resumeInput } from '#shared/features/backups.ts';
import { raiseCounters } from './counters.ts';
import { readBackups } from './read-backups.ts';
import { requestBackup } from './request-backup.ts';
import { readRestored, resumeOutgoing } from './resume.ts';

export const backupsRouter = {
  list: adminOnly.meta({ polling: true }).query(({ ctx }) => readBackups(ctx)),
  make: adminOnly.mutation(({ ctx }) => requestBackup(ctx)),
  restored: adminOnly.query(({ ctx }) => readRestored(ctx)),
  raiseCounters: adminOnly.input(raiseCountersInput).mutation(({ ctx, input }) => raiseCounters(ctx, input)),
  resume: adminOnly.input(resumeInput).mutation(({ ctx, input }) => resumeOutgoing(ctx, input)),
};
