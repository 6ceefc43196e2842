import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Stop } from '../launcher/project.js';
import { sqlBetween } from './engine.ts';

const SNAPSHOT = 'snapshot.prisma';
const HEADING =
  '// The schema as of the last migration. `npm run migration` writes this file: do not edit it.\n';

function readSchema(prismaFolder: string): string {
  const folder = join(prismaFolder, 'schema');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.prisma'))
    .toSorted()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}

/** The SQL for whatever the schema says that no migration does yet. */
export function pendingSql(prismaFolder: string): Promise<string> {
  const snapshot = join(prismaFolder, SNAPSHOT);
  return sqlBetween(existsSync(snapshot) ? readFileSync(snapshot, 'utf8') : null, readSchema(prismaFolder));
}

/** Writes the next migration and returns its path. An empty one, for SQL written by hand, must be asked for. */
export async function writeMigration(
  prismaFolder: string,
  { name, allowEmpty, now }: { name: string; allowEmpty: boolean; now: Date },
): Promise<string> {
  if (!/^[a-z0-9]+([_-][a-z0-9]+)*$/.test(name)) {
    throw new Stop('Name the migration in lower case, for example: npm run migration -- add_suppliers');
  }
  const schema = readSchema(prismaFolder);
  const sql = await pendingSql(prismaFolder);
  if (!sql && !allowEmpty) {
    throw new Stop('The schema has not changed since the last migration: add --empty to write SQL by hand.');
  }
  const migrations = join(prismaFolder, 'migrations');
  mkdirSync(migrations, { recursive: true });
  const folder = join(migrations, `${nextTimestamp(migrations, now)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  writeFileSync(join(prismaFolder, SNAPSHOT), `${HEADING}\n${schema}`);
  return join(folder, 'migration.sql');
}

/** Migrations apply in the order of their names, so a slow clock must not put the new one before an old one. */
function nextTimestamp(migrations: string, now: Date): number {
  const taken = readdirSync(migrations).map((name) => Number(/^\d{14}/.exec(name)?.[0] ?? 0));
  return Math.max(Number(now.toISOString().replace(/\D/g, '').slice(0, 14)), Math.max(0, ...taken) + 1);
}
