import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openBucket } from '#server/platform/storage/bucket.ts';
import { folderStorage } from '#server/platform/storage/folder.ts';
import { DOCUMENT_UPLOAD_PATH, documentPath } from '#shared/features/documents.ts';
import { pdf } from '#tests/documents/files.ts';
import { testStorageContract } from '#tests/storage/contract.ts';
import { signIn } from './support/api.ts';
import { emptyDatabase, installForTest } from './support/sandbox.ts';
import { startSeaweed } from './support/seaweed.ts';

let seaweed;
let storage;

beforeAll(async () => {
  seaweed = await startSeaweed();
  // Small pages, so that the contract's listing takes several.
  storage = await openBucket(seaweed.bucket, { pageSize: 3 });
}, 60_000);
afterAll(() => seaweed?.stop());

function settings() {
  const { endpoint, name, accessKeyId, secretAccessKey } = seaweed.bucket;
  return {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: name,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

testStorageContract(() => storage);

test('the server checks signatures, and a wrong secret or bucket stops the start with one sentence', async () => {
  const { bucket } = seaweed;
  expect((await fetch(`${bucket.endpoint}/${bucket.name}/files/not-ours.txt`)).status).toBe(403);
  await expect(openBucket({ ...bucket, name: 'elsewhere' })).rejects.toThrow('has no bucket elsewhere');

  const app = await installForTest({ ...settings(), S3_SECRET_ACCESS_KEY: 'a-wrong-secret' });
  const { code, stderr } = await app.run(['start']).ended;
  expect([code, stderr.trim().split('\n')]).toEqual([
    1,
    [expect.stringContaining('refused the key (SignatureDoesNotMatch)')],
  ]);
  expect(stderr).not.toContain('a-wrong-secret');
});

test('a plain copy of the data folder’s files is a working bucket', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-files-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const key = randomUUID();
  await folderStorage(join(folder, 'files')).put(key, Buffer.from('Moved'));
  const path = (await readdir(folder, { recursive: true })).find((each) => each.endsWith(key));
  await seaweed.put(`/${path}`, await readFile(join(folder, path)));
  expect(String(await storage.get(key))).toBe('Moved');
  await storage.delete(key);
});

test('the built app keeps an upload in the bucket, reads its text and serves it again', async () => {
  const app = await installForTest({ ...settings(), DATABASE_URL: await emptyDatabase() });
  const command = await app.start();
  const { api, cookies } = await signIn(app.url);
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const body = pdf(['Accreditation number 4471']);
  const headers = { cookie, 'content-type': 'application/octet-stream' };
  const sent = await fetch(`${app.url}${DOCUMENT_UPLOAD_PATH}?name=Permit.pdf`, {
    method: 'POST',
    headers,
    body,
  });

  const served = await fetch(app.url + documentPath((await sent.json()).id), { headers: { cookie } });
  expect(Buffer.from(await served.arrayBuffer())).toEqual(body);
  await command.until(
    'indexed it',
    async () => (await api.documents.list.query({ search: '4471' })).total === 1,
  );
  const kept = [];
  const bucket = await openBucket(seaweed.bucket);
  for await (const batch of bucket.list()) for (const { key } of batch) kept.push(await storage.get(key));
  expect(kept).toEqual([body]);
  expect(existsSync(join(app.dataDir, 'files'))).toBe(false);
});
