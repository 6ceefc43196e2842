import { randomUUID } from 'node:crypto';
import { createWriteStream, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { appliedMigrations } from '../db/migrate.ts';
import { PACKAGE_ROOT } from '../paths.ts';
import { flushFolder } from '../storage/folder.ts';
import { shelfOf, type Storage } from '../storage/storage.ts';
import { sha256 } from '../tokens.ts';
import { readInstallation, readSequences, type Sql } from './catalogue.ts';
import {
  addToChecksum,
  FORMAT,
  MANIFEST,
  type Manifest,
  newChecksum,
  SUMMARY,
  type Summary,
} from './format.ts';
import { readArchive } from './read-archive.ts';
import type { Snapshot } from './snapshot.ts';
import { type Entry, writeTar } from './tar.ts';

/** A database, with its backup lock held, and its files. */
export interface Source {
  sql: Sql;
  takeSnapshot(): Promise<Snapshot>;
  storage: Pick<Storage, 'get'>;
}

type Tally = Omit<Summary, 'sha256'>;

const json = (name: string, value: Manifest | Summary): Entry => ({
  name,
  bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`),
});

async function manifestOf(sql: Sql, { tables }: Snapshot, madeAt: Date): Promise<Manifest> {
  const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as {
    version: string;
  };
  return {
    format: FORMAT,
    release: version,
    madeAt: madeAt.toISOString(),
    keyFingerprint: (await readInstallation(sql))?.keyFingerprint ?? '',
    migrations: await appliedMigrations(sql),
    tables: Object.fromEntries(
      tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]),
    ),
    sequences: await readSequences(sql),
  };
}

async function* tableEntries(snapshot: Snapshot, manifest: Manifest, tally: Tally): AsyncGenerator<Entry> {
  for (const [table, columns] of Object.entries(manifest.tables)) {
    let part = 0;
    tally.rows[table] = 0;
    for await (const { lines, count } of snapshot.read(table, columns)) {
      tally.rows[table] += count;
      yield { name: `tables/${table}/${String(++part).padStart(6, '0')}.jsonl`, bytes: Buffer.from(lines) };
    }
  }
}

/** One file that is already lost must not cost the agency the backup of all the others. */
async function* fileEntries(
  snapshot: Snapshot,
  storage: Source['storage'],
  tally: Tally,
): AsyncGenerator<Entry> {
  for await (const { lines } of snapshot.read('StoredFile', ['id', 'sha256'])) {
    for (const line of lines.trimEnd().split('\n')) {
      const [key, expected] = JSON.parse(line) as [string, string];
      const bytes = await storage.get(key);
      if (!bytes || sha256(bytes) !== expected) tally.lostFiles += 1;
      if (!bytes) continue;
      tally.files += 1;
      yield { name: `files/${shelfOf(key)}/${key}`, bytes };
    }
  }
}

async function* entriesOf(source: Source, madeAt: Date): AsyncGenerator<Entry> {
  const checksum = newChecksum();
  const tally: Tally = { rows: {}, files: 0, lostFiles: 0 };
  const snapshot = await source.takeSnapshot();
  try {
    const manifest = await manifestOf(source.sql, snapshot, madeAt);
    const parts = [
      [json(MANIFEST, manifest)],
      tableEntries(snapshot, manifest, tally),
      fileEntries(snapshot, source.storage, tally),
    ];
    for (const part of parts) {
      for await (const entry of part) {
        addToChecksum(checksum, entry);
        yield entry;
      }
    }
  } finally {
    await snapshot.close();
  }
  yield json(SUMMARY, { ...tally, sha256: checksum.digest('hex') });
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function writeArchive(source: Source, file: string, madeAt: Date): Promise<Summary> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}.part`;
  const entries = entriesOf(source, madeAt);
  try {
    await pipeline(
      writeTar(entries, madeAt),
      createGzip({ level: 3, chunkSize: 128 * 1024 }),
      createWriteStream(unfinished, { flags: 'wx', mode: 0o600, flush: true }),
    );
    const { summary } = await readArchive(unfinished);
    await rename(unfinished, file);
    await flushFolder(dirname(file));
    return summary;
  } catch (error) {
    // After a failed write, the snapshot must be closed before its connection is given back.
    await entries.return(undefined).catch(() => undefined);
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw error;
  }
}
