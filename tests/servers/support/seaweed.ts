import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { findProgram, freePort } from '../../../scripts/programs.ts';
import { runServer } from '../../../scripts/servers/temporary.ts';

const KEYS = { accessKeyId: 'lakbay-test', secretAccessKey: 'only-for-this-test' };

/** A throw-away SeaweedFS on loopback, with one bucket and one key. Knowing a key makes it check every signature. */
export async function startSeaweed() {
  const program = findProgram(['weed']);
  if (!program) throw new Error('weed was not found on PATH: install SeaweedFS to test S3 storage.');
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-s3-'));
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  const identities = [{ name: 'lakbay', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const free = new Set<number>();
  while (free.size < 8) free.add(await freePort());
  const ports = [...free];
  const listening = ['s3', 'master', 'volume', 'filer'].flatMap((part, at) => [
    `-${part}.port=${ports[at]}`,
    `-${part}.port.grpc=${ports[at + 4]}`,
  ]);
  const args = [
    'server',
    '-s3',
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    // With no peers to wait for, it leads at once.
    '-master.peers=none',
    '-master.volumeSizeLimitMB=64',
    '-volume.max=32',
    '-volume.minFreeSpace=0',
    '-s3.port.iceberg=0',
    `-dir=${folder}`,
    `-s3.config=${join(folder, 's3.json')}`,
    `-s3.localSocket=${join(folder, 's3.sock')}`,
    `-filer.localSocket=${join(folder, 'filer.sock')}`,
    ...listening,
  ];
  const { stop } = await runServer({
    program,
    args,
    folder,
    ready: /Start Seaweed S3 API/,
    stopSignal: 'SIGKILL',
  });

  const bucket = { endpoint: `http://127.0.0.1:${ports[0]}`, name: 'lakbay', region: 'us-east-1', ...KEYS };
  const client = new AwsClient({ ...KEYS, service: 's3', region: bucket.region, retries: 0 });
  const put = async (path: string, body?: Buffer | string) => {
    const response = await client.fetch(`${bucket.endpoint}/${bucket.name}${path}`, { method: 'PUT', body });
    if (!response.ok) throw new Error(await response.text());
  };
  try {
    await vi.waitFor(() => put(''), 20_000);
    await vi.waitFor(() => put('/files/not-ours.txt', 'Somebody else keeps this here.'), 20_000);
  } catch (error) {
    await stop();
    throw error;
  }
  return { bucket, put, stop };
}
