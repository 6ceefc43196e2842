import { randomUUID } from 'node:crypto';
import { readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import fastify from 'fastify';
import { beforeEach, expect, test, vi } from 'vitest';
import { inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { storeImage } from '#server/platform/storage/images.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { discardFile, readStoredFile, storeFile } from '#server/platform/storage/stored-files.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { MAX_IMAGE_BYTES } from '#shared/files.ts';
import { useApp } from '#tests/support/app.ts';
import { testStorageContract } from './contract.ts';
import { JPEG, png, WEBP } from './images.ts';

const app = useApp();
const folder = () => join(app.ctx.config.DATA_DIR, 'files');
const pathOf = (key: string) => join(folder(), key.slice(0, 2), key);
const store = (bytes: Buffer | string) => storeFile(app.ctx, Buffer.from(bytes), async (_, file) => file);
const storeAsImage = (bytes: unknown) => storeImage(app.ctx, bytes, async (_, file) => file.contentType);

async function onDisk() {
  const paths = await readdir(folder(), { recursive: true });
  return paths
    .map((path) => basename(path))
    .filter((name) => name.length > 2)
    .sort();
}

beforeEach(() => rm(folder(), { recursive: true, force: true }));

testStorageContract(() => app.ctx.storage);

test('a file comes back as it went in, and damage on the disk is noticed', async () => {
  const bytes = png();
  const { id } = await store(bytes);
  expect(await readStoredFile(app.ctx, id)).toMatchObject({
    bytes,
    contentType: 'image/png',
    size: bytes.length,
    sha256: sha256(bytes),
  });

  const silenced = vi.spyOn(console, 'error').mockReturnValue();
  await writeFile(pathOf(id), 'something else');
  await expect(readStoredFile(app.ctx, id)).rejects.toMatchObject({ code: 'FILE_DAMAGED' });
  await rm(pathOf(id));
  await expect(readStoredFile(app.ctx, id)).rejects.toMatchObject({ code: 'FILE_DAMAGED' });
  silenced.mockRestore();
  await expect(app.ctx.storage.get('../secret.key')).rejects.toThrow('not the key');
});

test('a write that fails, or a record that refuses the file, leaves nothing', async () => {
  const silenced = vi.spyOn(console, 'error').mockReturnValue();
  await writeFile(folder(), 'a file where the folder should be');
  await expect(store('text')).rejects.toMatchObject({ code: 'STORAGE_FAILED' });
  silenced.mockRestore();

  await rm(folder());
  const refused = storeFile(app.ctx, png(), () => Promise.reject(new AppError('NOT_ALLOWED')));
  await expect(refused).rejects.toMatchObject({ code: 'NOT_ALLOWED' });
  expect([await onDisk(), await app.db.storedFile.count()]).toEqual([[], 0]);
});

test('a discarded file goes only if its transaction commits', async () => {
  const { id } = await store('text');
  const undone = inTransaction(app.ctx, (ctx) =>
    discardFile(ctx, id).then(() => Promise.reject(new Error('Undone'))),
  );
  await expect(undone).rejects.toThrow('Undone');
  expect(String((await readStoredFile(app.ctx, id)).bytes)).toBe('text');

  await inTransaction(app.ctx, (ctx) => discardFile(ctx, id));
  await expect.poll(onDisk).toEqual([]);
  expect(await app.db.storedFile.count()).toBe(0);
});

test('the daily run deletes what no row names, once it is a day old', async () => {
  const { id } = await store('kept');
  const [orphan, unfinished, recent] = [randomUUID(), `${id}.part`, randomUUID()];
  for (const key of [orphan, recent]) await app.ctx.storage.put(key, png());
  await writeFile(pathOf(unfinished), 'half');
  for (const key of [id, orphan, unfinished]) await utimes(pathOf(key), 0, new Date('2027-02-28T01:00Z'));
  await utimes(pathOf(recent), 0, new Date('2027-02-28T03:00Z'));

  await (await app.as('admin')).api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  expect(await onDisk()).toEqual([id, recent].sort());
});

test('an image must be a whole PNG, JPEG or WebP within the limit', async () => {
  const images = [png(), JPEG, WEBP];
  expect(await Promise.all(images.map(storeAsImage))).toEqual(['image/png', 'image/jpeg', 'image/webp']);

  const others = ['', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'GIF89a......', '%PDF-1.7'].map((text) =>
    Buffer.from(text),
  );
  for (const upload of [...others, ...images.map((image) => image.subarray(0, -10)), undefined, {}]) {
    await expect(storeAsImage(upload)).rejects.toMatchObject({ code: 'NOT_AN_IMAGE' });
  }
  await expect(storeAsImage(Buffer.concat([png()], MAX_IMAGE_BYTES + 1))).rejects.toThrow('limit of 5 MB');
  expect(await onDisk()).toHaveLength(3);
});

test.each([
  ['a picture', png(), 'image/png', 'inline'],
  ['a PDF', '%PDF-1.7\n', 'application/pdf', 'attachment'],
  ['a web page', '<!doctype html><h1>Hello</h1>', 'application/octet-stream', 'attachment'],
  [
    'an SVG',
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>',
    'application/octet-stream',
    'attachment',
  ],
])('%s is served by what it is, not by its name', async (_, bytes, type, disposition) => {
  const file = await readStoredFile(app.ctx, (await store(bytes)).id);
  const server = fastify().get('/', (_request, reply) => sendFile(reply, file, { name: 'Niña "1"\n.png' }));
  const { headers } = await server.inject('/');

  expect(headers).toMatchObject({
    'content-type': type,
    'content-security-policy': expect.stringContaining('sandbox'),
    'cache-control': 'no-store',
  });
  const [plain, encoded = ''] = String(headers['content-disposition']).split("; filename*=UTF-8''");
  expect([plain, decodeURIComponent(encoded)]).toEqual([
    `${disposition}; filename="Ni_a _1__.png"`,
    'Niña "1"\n.png',
  ]);
});
