import { stat } from 'node:fs/promises';
import type { Context } from '#server/platform/context.ts';
import { codeOf } from '#server/platform/errors.ts';
import type { BackupKind } from '#shared/features/backups.ts';
import { shelvedBackups } from './last-backup.ts';
import { type Failure, readFailure } from './make-backup.ts';
import { dueBackups } from './request-backup.ts';

const MAX_LISTED = 200;

interface Backups {
  items: {
    name: string;
    kind: BackupKind;
    madeAt: string;
    bytes: number;
    isOwn: boolean;
    isWhole: boolean;
  }[];
  folder: string;
  /** Why the folder cannot be listed. */
  folderProblem: string | null;
  /** One failing disk would take both the data and its backups. */
  sharesDisk: boolean;
  isUnderWay: boolean;
  failure: Failure | null;
}

async function sharesDisk({ config }: Context): Promise<boolean> {
  if (config.DATABASE_URL && config.S3_BUCKET) return false;
  const [data, backups] = await Promise.all(
    [config.DATA_DIR, config.BACKUP_DIR].map((folder) => stat(folder).catch(() => null)),
  );
  return data && backups ? data.dev === backups.dev : config.BACKUP_DIR.startsWith(config.DATA_DIR);
}

export async function readBackups(ctx: Context): Promise<Backups> {
  // Read first, so that a backup that ends meanwhile is never both finished and absent.
  const isUnderWay = (await dueBackups(ctx)).length > 0;
  let folderProblem: string | null = null;
  const shelved = await shelvedBackups(ctx).catch((error: unknown) => {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    folderProblem = codeOf(error) ?? error.message;
    return [];
  });
  return {
    items: shelved.slice(0, MAX_LISTED).map((backup) => ({ ...backup, madeAt: backup.madeAt.toISOString() })),
    folder: ctx.config.BACKUP_DIR,
    folderProblem,
    sharesDisk: await sharesDisk(ctx),
    isUnderWay,
    failure: await readFailure(ctx),
  };
}
