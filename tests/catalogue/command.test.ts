import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csv } from '#tests/imports/files.ts';
import { installForTest } from '#tests/servers/support/sandbox.ts';

test('the command asks for a decimal mark that it cannot prove, and reads with the answer', async () => {
  const { run, dataDir } = await installForTest();
  await writeFile(join(dataDir, '../rates.csv'), csv('Name;Price', 'Tour;1.250'));
  const dryRun = (...more: string[]) =>
    run(['import', 'services', 'rates.csv', '--dry-run', '--json', ...more]).ended;

  expect(await dryRun()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--decimal point or --decimal comma'),
  });
  expect(JSON.parse((await dryRun('--decimal', 'comma')).stdout)).toMatchObject({
    services: [{ name: 'Tour', unitPrice: 125_000, currency: 'PHP' }],
    rejected: [],
    warnings: [],
  });
});
