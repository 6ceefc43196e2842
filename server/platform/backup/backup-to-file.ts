import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Config } from '../config.ts';
import { refuseHalfRestored } from '../db/migrate.ts';
import { openDatabase } from '../db/open.ts';
import { messageOf, StartupError } from '../errors.ts';
import { openStorage } from '../storage/open-storage.ts';
import { backupSource } from './back-up.ts';
import { readInstallation } from './catalogue.ts';
import type { Summary } from './format.ts';
import { writeArchive } from './write-archive.ts';

/** Takes the database as it is: it needs no key, and migrates nothing. */
export async function backUpToFile(config: Config, file: string, now: Date): Promise<Summary> {
  if (existsSync(file)) {
    const what = statSync(file).isDirectory() ? 'is a folder' : 'already exists';
    throw new StartupError(`${file} ${what}: name a new file, such as lakbay.tar.gz.`);
  }
  if (!existsSync(dirname(file))) throw new StartupError(`The folder ${dirname(file)} does not exist.`);
  const nothing = new StartupError(
    `There is no Lakbay database in ${config.DATABASE_URL ? 'DATABASE_URL' : config.DATA_DIR} to back up.`,
  );
  if (!config.DATABASE_URL && !existsSync(join(config.DATA_DIR, 'database'))) throw nothing;

  const storage = await openStorage(config);
  // A lost connection fails the next query too, which reports it.
  const database = await openDatabase(config, () => undefined);
  try {
    await refuseHalfRestored(database.pool);
    if (!(await readInstallation(database.pool))) throw nothing;
    const withSource = backupSource(config, database.pool, storage);
    return await withSource((source) => writeArchive(source, file, now)).catch((error: unknown) => {
      throw new StartupError(`The backup failed, and nothing was kept (${messageOf(error)}).`);
    });
  } finally {
    await database.close();
  }
}
