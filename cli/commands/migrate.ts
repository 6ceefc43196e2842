import { parseArgs } from 'node:util';
import { plural } from '#shared/text.ts';
import { withRuntime } from '../with-runtime.ts';

export async function migrateCommand(args: string[]): Promise<void> {
  parseArgs({ args });
  const applied = await withRuntime(({ appliedMigrations }) => Promise.resolve(appliedMigrations));
  console.log(
    applied.length > 0 ? `Applied ${plural(applied.length, 'migration')}.` : 'The database is up to date.',
  );
}
