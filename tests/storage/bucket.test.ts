import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { openBucket } from '#server/platform/storage/bucket.ts';

const SETTINGS = {
  S3_ENDPOINT: 'http://127.0.0.1:1',
  S3_BUCKET: 'files',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: 'hush',
};
const LISTING = [200, '<ListBucketResult/>'];

/** A server that gives these answers in turn, and then falls silent. A real one is in tests/servers. */
async function scripted(...answers) {
  const server = createServer((_, response) => {
    const [status, body, headers] = answers.shift() ?? [];
    if (status) response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  return { endpoint, name: 'files', region: 'us-east-1', accessKeyId: 'id', secretAccessKey: 'hush' };
}

test.each([
  [{ S3_SECRET_ACCESS_KEY: '' }, 'also needs S3_SECRET_ACCESS_KEY:'],
  [{ S3_ENDPOINT: 's3.example.com' }, 'S3_ENDPOINT is wrong: use an address'],
  [{ S3_ENDPOINT: 'https://s3.example.com/files' }, 'S3_ENDPOINT is wrong: give only the server'],
  [{ S3_BUCKET: 's3://files' }, 'S3_BUCKET is wrong'],
])('%o stops the start', (change, sentence) => {
  expect(() => readConfig({ ...SETTINGS, ...change })).toThrow(sentence);
});

test('a silent server, a redirect and a web site each stop the start', async () => {
  await expect(openBucket(await scripted(), { startTimeoutMs: 50 })).rejects.toThrow(
    'cannot be reached (no answer)',
  );
  await expect(openBucket(await scripted([301, '', { location: '/moved' }], LISTING))).rejects.toThrow(
    'S3_REGION',
  );
  await expect(openBucket(await scripted([200, '<html>']))).rejects.toThrow('does not speak S3');
});

test('a busy server is asked again, a lost bucket is no missing file, and silence times out', async () => {
  const lost = [404, '<Error><Code>NoSuchBucket</Code></Error>'];
  const storage = await openBucket(await scripted(LISTING, [503, ''], [200, 'bytes'], lost), {
    timeoutMs: 2000,
  });
  expect(String(await storage.get(randomUUID()))).toBe('bytes');
  await expect(storage.get(randomUUID())).rejects.toThrow('NoSuchBucket');
  await expect(storage.put(randomUUID(), Buffer.from('x'))).rejects.toThrow('timeout');
});
