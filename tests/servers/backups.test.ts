import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { carriedOver, filesOf, inDatabase, rowsByTable, scratchFile } from '#tests/backups/places.ts';
import { FIRST_RELEASE } from '#tests/backups/releases/index.ts';
import { makeInvoice, payment } from '#tests/support/sales.ts';
import { signIn } from './support/api.ts';
import { installForTest, query, serverUrl } from './support/sandbox.ts';
import { startSeaweed } from './support/seaweed.ts';

/** A database whose user owns it and is no superuser, as a hosted PostgreSQL gives. */
async function ownedDatabase() {
  const server = serverUrl('TEST_DATABASE_URL');
  const name = `lakbay_owner_${randomUUID().replaceAll('-', '')}`;
  const password = randomUUID();
  await query(server, `CREATE ROLE ${name} LOGIN NOSUPERUSER PASSWORD '${password}'`);
  await query(server, `CREATE DATABASE ${name} OWNER ${name}`);
  onTestFinished(async () => {
    await query(server, `DROP DATABASE ${name} WITH (FORCE)`);
    await query(server, `DROP ROLE ${name}`);
  });
  return Object.assign(new URL(server), { username: name, password, pathname: name }).href;
}

async function bucketSettings() {
  const seaweed = await startSeaweed();
  onTestFinished(() => seaweed.stop());
  const { endpoint, name, accessKeyId, secretAccessKey } = seaweed.bucket;
  return {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: name,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

async function agency(settings = {}) {
  const installation = await installForTest({ SECRET_KEY: FIRST_RELEASE.key, ...settings });
  const config = readConfig({ DATA_DIR: installation.dataDir, ...settings });
  return {
    ...installation,
    async succeed(...args: string[]) {
      const { code, stdout, stderr } = await installation.run(args).ended;
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return stdout;
    },
    async contents() {
      const rows = carriedOver(await inDatabase(config, rowsByTable));
      // Each restore adds its own notice and event, which is tallied.
      for (const table of ['Event', 'Notification', 'EventTally'])
        rows[table] = rows[table].filter((row) => !/restored|,backup,/.test(row));
      return { rows, files: await filesOf(config) };
    },
  };
}

test('an agency moves from embedded to PostgreSQL and S3, and back, table by table and file by file', async () => {
  const [there, back, busy] = [await scratchFile(), await scratchFile(), await scratchFile()];
  const embedded = await agency();
  await embedded.succeed('restore', FIRST_RELEASE.file);
  const original = await embedded.contents();
  expect([original.rows.Payment.length, Object.keys(original.files).length]).toEqual([1, 2]);
  expect(await embedded.succeed('backup', there)).toMatch(/^Backed up [\d,]+ records and 2 files/);

  const office = await agency({ DATABASE_URL: await ownedDatabase(), ...(await bucketSettings()) });
  expect(await office.succeed('restore', there)).toContain(
    'Nothing is sent or synced until an admin resumes',
  );
  expect(await office.contents()).toEqual(original);
  await office.succeed('backup', back);

  const again = await agency();
  await again.succeed('restore', back);
  expect(await again.contents()).toEqual(original);

  await office.start('serve');
  const { api } = await signIn(office.url, FIRST_RELEASE.admin);
  const invoice = await makeInvoice(api);
  const backup = { isDone: false };
  const backedUp = office.succeed('backup', busy).finally(() => (backup.isDone = true));
  while (!backup.isDone) await api.payments.record.mutate(payment(invoice, 100));
  await backedUp;

  // Its foreign keys are checked as they are put back, which rows of different moments would not pass.
  const DATABASE_URL = await ownedDatabase();
  await (await agency({ DATABASE_URL })).succeed('restore', busy);
  const [totals] = await query(
    DATABASE_URL,
    `SELECT (SELECT sum(amount)::int FROM "JournalLine") AS journal, (SELECT count(*)::int FROM "Payment") AS payments,
      (SELECT sum(value)::int FROM "Counter" WHERE series = 'PAY') AS numbers`,
  );
  expect(totals).toEqual({ journal: 0, payments: totals.numbers, numbers: totals.numbers });
}, 240_000);

test('the commands refuse in one sentence', async () => {
  const place = await agency();
  const file = await scratchFile();
  for (const [args, sentence] of [
    [['backup'], 'Name one file: lakbay backup FILE.'],
    [['backup', file], `There is no Lakbay database in ${place.dataDir} to back up.`],
    [
      ['backup', FIRST_RELEASE.file],
      `${FIRST_RELEASE.file} already exists: name a new file, such as lakbay.tar.gz.`,
    ],
    [['backup', join(file, 'x')], `The folder ${file} does not exist.`],
    [['restore', file], `${file} cannot be read (ENOENT).`],
  ] as [string[], string][])
    expect(await place.run(args).ended).toMatchObject({ code: 1, stdout: '', stderr: `${sentence}\n` });
});
