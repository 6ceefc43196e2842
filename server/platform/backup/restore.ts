import type { PoolClient } from 'pg';
import type { Config } from '../config.ts';
import { applyMigrations, knownMigrations, RESTORE_MARK, withSchemaLock } from '../db/migrate.ts';
import { openDatabase } from '../db/open.ts';
import { messageOf, StartupError } from '../errors.ts';
import { vaultMatching } from '../installation.ts';
import { type Pause, PAUSE_KEY } from '../outgoing.ts';
import { openStorage } from '../storage/open-storage.ts';
import type { Storage } from '../storage/storage.ts';
import { emptyDatabase, refuseUnlessEmpty } from './empty-place.ts';
import type { Manifest } from './format.ts';
import { beginLoading } from './load-tables.ts';
import { type Contents, newerArchive, readArchive } from './read-archive.ts';

/** The new id gives it a queue of its own, and keeps it from pruning the backups of the system that it came from. */
async function startAfresh(client: PoolClient, { madeAt }: Manifest): Promise<void> {
  const pause: Pause = { reason: 'restored', backupMadeAt: madeAt };
  await client.query(`
    DELETE FROM "Session"; DELETE FROM "WorkerHeartbeat"; DELETE FROM "Setting" WHERE key LIKE 'backup-%';
    UPDATE "Installation" SET id = gen_random_uuid()`);
  await client.query(
    `INSERT INTO "Setting" (key, value) VALUES ($1, $2)
     ON CONFLICT (key) DO UPDATE SET value = excluded.value WHERE "Setting".value ->> 'reason' <> 'demo'`,
    [PAUSE_KEY, pause],
  );
}

async function load(client: PoolClient, storage: Storage, file: string, verified: Contents): Promise<void> {
  const { manifest } = verified;
  await client.query(`CREATE TABLE IF NOT EXISTS ${RESTORE_MARK} ()`);
  await emptyDatabase(client, RESTORE_MARK);
  const known = knownMigrations();
  await applyMigrations(
    client,
    known.filter((name) => manifest.migrations.includes(name)),
  );

  const loader = await beginLoading(client, manifest);
  const { summary } = await readArchive(file, {
    rows: (table, lines) => loader.rows(table, lines),
    file: (key, bytes) => storage.put(key, bytes),
  });
  if (summary.sha256 !== verified.summary.sha256) throw new Error('the file was replaced meanwhile');
  await loader.finish();

  await applyMigrations(client, known);
  await startAfresh(client, manifest);
  await client.query('ANALYZE');
  await client.query(`DROP TABLE ${RESTORE_MARK}`);
}

/** Every refusal comes before the first change. */
export async function restoreArchive(config: Config, file: string): Promise<Contents> {
  const contents = await readArchive(file);
  const { migrations, release, keyFingerprint } = contents.manifest;
  const known = knownMigrations();
  if (migrations.some((name) => !known.includes(name))) throw newerArchive(release);
  vaultMatching(config, keyFingerprint, 'backup');

  const storage = await openStorage(config);
  // A lost connection fails the next query too, which reports it.
  const database = await openDatabase(config, () => undefined);
  try {
    await withSchemaLock(database.pool, async (client) => {
      await refuseUnlessEmpty(client);
      await load(client, storage, file, contents).catch(async (error: unknown) => {
        // Files stay: the system that is being moved may share them. If this fails too, the mark stays.
        await emptyDatabase(client).catch(() => undefined);
        throw new StartupError(
          `The restore failed, and can be run again (${messageOf(error).replace(/\.$/, '')}).`,
        );
      });
    });
    await database.maintain();
  } finally {
    await database.close();
  }
  return contents;
}
