import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { codeOf, messageOf, StartupError } from '../errors.ts';
import {
  addToChecksum,
  FILE_PATH,
  FORMAT,
  MANIFEST,
  type Manifest,
  manifestSchema,
  newChecksum,
  SUMMARY,
  type Summary,
  summarySchema,
  TABLE_PATH,
} from './format.ts';
import { DamagedArchive, type Entry, readTar } from './tar.ts';

export interface Contents {
  manifest: Manifest;
  summary: Summary;
}

/** Takes an archive's parts as they pass. They are proven whole only once the reading has ended. */
export interface Receiver {
  rows(table: string, lines: Buffer): Promise<void>;
  file(key: string, bytes: Buffer): Promise<void>;
}

function parse<Value>(schema: z.ZodType<Value>, { name, bytes }: Entry): Value {
  try {
    return schema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new DamagedArchive(`its ${name} cannot be read`);
  }
}

export function newerArchive(release: string): StartupError {
  return new StartupError(`This backup was made by a newer release of Lakbay (${release}): upgrade first.`);
}

function manifestIn(entry: Entry): Manifest {
  if (entry.name !== MANIFEST) throw new DamagedArchive(`it does not start with ${MANIFEST}`);
  const { format, release } = parse(manifestSchema.pick({ format: true, release: true }), entry);
  if (format > FORMAT) throw newerArchive(release);
  return parse(manifestSchema, entry);
}

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf('\n'); at !== -1; at = bytes.indexOf('\n', at + 1)) count += 1;
  return count;
}

async function readEntries(entries: AsyncIterable<Entry>, receiver?: Receiver): Promise<Contents> {
  const checksum = newChecksum();
  const rows = new Map<string, number>();
  let files = 0;
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;

  for await (const entry of entries) {
    if (summary) throw new DamagedArchive('something follows its end');
    if (entry.name === SUMMARY) {
      summary = parse(summarySchema, entry);
      continue;
    }
    addToChecksum(checksum, entry);
    // An entry's name is only ever matched, and never used as a path.
    const [, table] = TABLE_PATH.exec(entry.name) ?? [];
    const [, , key] = FILE_PATH.exec(entry.name) ?? [];
    if (!manifest) manifest = manifestIn(entry);
    else if (table && Object.hasOwn(manifest.tables, table)) {
      rows.set(table, (rows.get(table) ?? 0) + countLines(entry.bytes));
      await receiver?.rows(table, entry.bytes);
    } else if (key) {
      files += 1;
      await receiver?.file(key, entry.bytes);
    } else throw new DamagedArchive('it holds something that Lakbay did not write');
  }

  if (!manifest || !summary) throw new DamagedArchive('it is cut short');
  const counted = summary.rows;
  const isWhole =
    summary.sha256 === checksum.digest('hex') &&
    summary.files === files &&
    Object.keys(manifest.tables).every((table) => counted[table] === (rows.get(table) ?? 0));
  if (!isWhole) throw new DamagedArchive('its checksum does not match');
  return { manifest, summary };
}

async function* unpacked(file: string): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(createReadStream(file), createGunzip({ chunkSize: 128 * 1024 }), () => undefined);
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new DamagedArchive('it is cut short');
    if (codeOf(error)?.startsWith('Z_')) throw new DamagedArchive('it cannot be unpacked');
    throw new StartupError(`${file} cannot be read (${codeOf(error) ?? messageOf(error)}).`);
  }
}

/** Reads an archive from end to end, and refuses one that is not whole. With no receiver it only verifies. */
export function readArchive(file: string, receiver?: Receiver): Promise<Contents> {
  return readEntries(readTar(unpacked(file)), receiver).catch((error: unknown) => {
    if (!(error instanceof DamagedArchive)) throw error;
    throw new StartupError(`${file} is damaged, or is not a Lakbay backup: ${error.message}.`);
  });
}
