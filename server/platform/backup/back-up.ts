import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pool, PoolClient } from 'pg';
import type { BackupKind } from '#shared/features/backups.ts';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Safeguard } from '../db/migrate.ts';
import { messageOf, StartupError } from '../errors.ts';
import type { Log } from '../log.ts';
import { shelfOf, type Storage } from '../storage/storage.ts';
import { readInstallation } from './catalogue.ts';
import type { Summary } from './format.ts';
import { withBackupLock } from './lock.ts';
import { backupName, clearUnfinished, incompleteName, pruneShelf } from './shelf.ts';
import { snapshotByTransaction, snapshotByTriggers } from './snapshot.ts';
import { type Source, writeArchive } from './write-archive.ts';

/** Runs `work` as the only backup, while the database goes on serving others. */
export type WithSource = <Result>(work: (source: Source) => Promise<Result>) => Promise<Result>;

class UnreadableFile extends Error {}

/** A file that cannot be read may be well again in an hour, so only the operator may count it as lost. */
function filesToBackUp({ BACKUP_SKIP_UNREADABLE }: Config, storage: Storage): Source['storage'] {
  return {
    get: (key) =>
      storage.get(key).catch((error: unknown) => {
        if (BACKUP_SKIP_UNREADABLE) return null;
        throw new UnreadableFile(
          `the stored file files/${shelfOf(key)}/${key} cannot be read (${messageOf(error).replace(/\.$/, '')}): make it readable, or set BACKUP_SKIP_UNREADABLE=true to back up without it`,
        );
      }),
  };
}

function ownConnection(client: PoolClient, storage: Source['storage']): Source {
  return { sql: client, storage, takeSnapshot: () => snapshotByTransaction(client) };
}

export function backupSource(config: Config, pool: Pool, files: Storage): WithSource {
  const storage = filesToBackUp(config, files);
  return async (work) => {
    if (!config.DATABASE_URL)
      return withBackupLock(pool, () =>
        work({ sql: pool, storage, takeSnapshot: () => snapshotByTriggers(pool) }),
      );
    const client = await pool.connect();
    // Closing the connection ends whatever it may still hold.
    return withBackupLock(client, () => work(ownConnection(client, storage))).finally(() =>
      client.release(true),
    );
  };
}

/** Adds an archive to BACKUP_DIR, and only then deletes those that are past keeping. */
export async function shelveBackup(
  source: Source,
  folder: string,
  kind: BackupKind,
  now: Date,
): Promise<Summary & { name: string }> {
  const { id = '' } = (await readInstallation(source.sql)) ?? {};
  const wholeName = backupName(id, kind, now);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await clearUnfinished(folder);
  const summary = await writeArchive(source, join(folder, wholeName), now);
  const name = summary.lostFiles > 0 ? incompleteName(wholeName) : wholeName;
  if (name !== wholeName) await rename(join(folder, wholeName), join(folder, name));
  await pruneShelf(folder, id, now);
  return { ...summary, name };
}

function notUpgraded(error: unknown): never {
  const why =
    error instanceof UnreadableFile
      ? `, since ${error.message}`
      : ` (${messageOf(error)}): see that BACKUP_DIR can be written and has room`;
  throw new StartupError(
    `The database was not upgraded, because it could not be backed up first${why}, then start again. Until then, the earlier release still runs on it.`,
  );
}

/** Backs up, then migrates. The lock is kept throughout, so that no other backup sees the schema change. */
export function backUpFirst(config: Config, files: Storage, clock: Clock, log: Log): Safeguard {
  return (client, apply) =>
    withBackupLock(client, async () => {
      // A database that has never been started has nothing to lose.
      if (await readInstallation(client)) {
        const source = ownConnection(client, filesToBackUp(config, files));
        const { name, lostFiles } = await shelveBackup(
          source,
          config.BACKUP_DIR,
          'upgrade',
          clock.now(),
        ).catch(notUpgraded);
        if (lostFiles > 0)
          log.warn({ archive: name, lostFiles }, 'The backup before the upgrade lacks some stored files');
      }
      await apply();
    });
}
