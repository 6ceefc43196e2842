import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { signIn } from './support/api.ts';
import type { Command } from './support/command.ts';
import { deafPort, emptyDatabase, installForTest, serverUrl } from './support/sandbox.ts';

const PASSWORD = 'never-to-be-printed';

async function expectRefusal(command: Command, cause: RegExp) {
  const { code, stdout, stderr } = await command.ended;
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
  expect(stderr, 'one line').toMatch(/^[A-Z][^\n]+\.\n$/);
  expect(stderr, 'one sentence').not.toMatch(/[.!?] /);
  expect(stderr).not.toContain(PASSWORD);
}

test.each([
  ['PORT', 'eighty'],
  ['PUBLIC_URL', 'agency.test'],
  ['DATABASE_URL', `lakbay:${PASSWORD}`],
  ['SECRET_KEY', PASSWORD],
  ['ADMIN_PASSWORD', 'short'],
  ['ADMIN_EMAIL', undefined],
])('a wrong %s stops the start', async (name, value) => {
  const app = await installForTest({ [name]: value });
  await expectRefusal(app.run(['start']), new RegExp(name));
});

test('a busy port stops the start', async () => {
  const port = await deafPort();
  const app = await installForTest({ PORT: String(port) });
  await expectRefusal(app.run(['start']), new RegExp(`${port} is already in use`));
});

test.each(['start', 'serve', 'worker', 'migrate'])('an unreachable database stops %s', async (name) => {
  const host = `127.0.0.1:${await deafPort()}`;
  const app = await installForTest({ DATABASE_URL: `postgresql://lakbay:${PASSWORD}@${host}/lakbay` });
  await expectRefusal(app.run([name]), new RegExp(`database at ${host} cannot be reached`));
});

test('a Redis that refuses the password stops the start', async () => {
  const redis = new URL(serverUrl('TEST_REDIS_URL'));
  const REDIS_URL = Object.assign(redis, { username: 'nobody', password: PASSWORD }).href;
  const app = await installForTest({ DATABASE_URL: await emptyDatabase(), REDIS_URL });
  await expectRefusal(app.run(['serve']), new RegExp(`Redis at ${redis.host} refused the password`));
});

test('a data folder that is a file stops the start', async () => {
  const app = await installForTest();
  writeFileSync(app.dataDir, '');
  await expectRefusal(app.run(['start']), /DATA_DIR/);
});

test('a data folder in use stops a second start and any command, and the first carries on', async () => {
  const app = await installForTest();
  await app.start();
  await expectRefusal(app.run(['start'], { PORT: '0' }), /data folder .* already in use/);
  await expectRefusal(app.run(['migrate']), /data folder .* already in use/);
  const { api } = await signIn(app.url);
  expect(await api.clients.create.mutate({ name: 'Luz Abad' })).toMatchObject({ name: 'Luz Abad' });
});

test('a missing or different key stops the start, and the right one still opens the database', async () => {
  const app = await installForTest();
  await (await app.start()).stop();
  const file = join(app.dataDir, 'secret.key');
  const key = readFileSync(file, 'utf8').trim();

  await expectRefusal(
    app.run(['start'], { SECRET_KEY: PASSWORD.repeat(2) }),
    /key in SECRET_KEY is different/,
  );
  rmSync(file);
  await expectRefusal(app.run(['start']), /key is missing/);

  await app.start('start', { SECRET_KEY: key });
  await expect(signIn(app.url)).resolves.toBeDefined();
});
