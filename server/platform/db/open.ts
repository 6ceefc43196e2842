import { dropSnapshotTriggers } from '../backup/snapshot.ts';
import type { Config } from '../config.ts';
import type { Database } from './database.ts';
import { openServerDatabase } from './server.ts';

export async function openDatabase(config: Config, onError: (error: Error) => void): Promise<Database> {
  if (config.DATABASE_URL) return openServerDatabase(config.DATABASE_URL, onError);
  const { openEmbeddedDatabase } = await import('./embedded.ts');
  const database = await openEmbeddedDatabase(config.DATA_DIR, onError);
  await dropSnapshotTriggers(database.pool);
  return database;
}
