import { readFile, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { addToChecksum, newChecksum } from '#server/platform/backup/format.ts';
import { type Entry, readTar, writeTar } from '#server/platform/backup/tar.ts';
import { writeArchive } from '#server/platform/backup/write-archive.ts';
import type { TestApp } from '#tests/support/app.ts';
import { scratchFile } from './places.ts';

export async function backUp(app: TestApp) {
  const file = await scratchFile();
  await app.runtime.withBackupSource((source) => writeArchive(source, file, app.clock.now()));
  return file;
}

export async function entriesIn(file: string) {
  const entries: Entry[] = [];
  for await (const entry of readTar(Readable.from([gunzipSync(await readFile(file))]))) entries.push(entry);
  return entries;
}

export async function saved(bytes: Buffer | string) {
  const file = await scratchFile();
  await writeFile(file, bytes);
  return file;
}

export const packed = async (entries: Entry[]) =>
  saved(gzipSync(await buffer(writeTar(entries, new Date(0)))));

export function withJson({ name, bytes }: Entry, change: (value) => object) {
  const value = JSON.parse(String(bytes));
  return { name, bytes: Buffer.from(JSON.stringify({ ...value, ...change(value) })) };
}

/** An archive of other entries whose checksum is right. */
export function resealed(entries: Entry[]) {
  const checksum = newChecksum();
  const body = entries.slice(0, -1);
  for (const entry of body) addToChecksum(checksum, entry);
  return packed([...body, withJson(entries.at(-1), () => ({ sha256: checksum.digest('hex') }))]);
}
