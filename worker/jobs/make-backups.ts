import { makeBackup } from '#server/features/backups/make-backup.ts';
import { backupJob, dueBackups } from '#server/features/backups/request-backup.ts';
import { defineJob } from '../job.ts';

export const makeBackups = defineJob({
  type: backupJob,
  run: ({ ctx, withBackupSource }, { kind }) => makeBackup(ctx, withBackupSource, kind),
  due: dueBackups,
});
