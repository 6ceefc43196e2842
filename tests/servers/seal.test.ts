import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { signContract } from '#tests/contracts/contracts.ts';
import { signIn } from './support/api.ts';
import { installForTest } from './support/sandbox.ts';

async function pdfsig(bytes: Buffer) {
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-seal-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'contract.pdf'), bytes);
  const { stdout, error } = spawnSync('pdfsig', ['-nocert', join(folder, 'contract.pdf')], {
    encoding: 'utf8',
  });
  if (error) throw new Error('This test needs pdfsig, from poppler-utils.', { cause: error });
  return stdout;
}

test('a signature outlives kill -9, and pdfsig finds its PDF intact and notices a changed byte', async () => {
  const app = await installForTest();
  const first = await app.start();
  const { api, cookies } = await signIn(app.url);
  const { pdfUrl } = await signContract(api);
  await first.stop('SIGKILL');

  await app.start();
  const headers = { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') };
  const download = async () => Buffer.from(await (await fetch(app.url + pdfUrl, { headers })).arrayBuffer());
  const sealed = await download();
  expect((await download()).equals(sealed)).toBe(true);
  // The hourly run that follows a start may also have told of the contract's deadline.
  const told = async () =>
    (await api.notifications.list.query({})).items.filter(({ title }) => title === 'Contract signed');
  await expect.poll(told, { timeout: 90_000 }).toHaveLength(1);

  const verdict = await pdfsig(sealed);
  expect(verdict).toContain('Total document signed');
  expect(verdict).toContain('Signature Validation: Signature is Valid.');
  sealed[sealed.indexOf('stream') + 20] ^= 1;
  expect(await pdfsig(sealed)).toContain('Signature Validation: Digest Mismatch.');
});
