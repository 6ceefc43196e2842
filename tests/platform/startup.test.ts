import { randomUUID } from 'node:crypto';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { createVault } from '#server/platform/vault.ts';
import { makeDatabase, removeDatabase } from '#tests/support/databases.ts';

async function newInstallation() {
  const database = await makeDatabase(inject('template'));
  onTestFinished(() => removeDatabase(database));
  const open = (settings = {}) =>
    openRuntime({ config: readConfig({ ...database, ...settings }), eventHandlers: [] });
  return { open, keyFile: join(database.DATA_DIR, 'secret.key') };
}

test.each([
  [{ PORT: 'http' }, 'The setting PORT is wrong: use a number from 0 to 65535.'],
  [{ DATABASE_URL: 'mysql://me:hunter2@db/x' }, 'DATABASE_URL is wrong'],
  [{ PUBLIC_URL: 'lakbay.example.com' }, 'PUBLIC_URL is wrong'],
  [{ SECRET_KEY: 'hunter2' }, 'at least 32'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY is wrong'],
  [{ REDIS_URL: 'redis://cache' }, 'without DATABASE_URL'],
  [{ ADMIN_EMAIL: 'ana@example.com' }, 'set both'],
])('%o is refused by name, without repeating its value', (settings, sentence) => {
  expect(() => readConfig(settings)).toThrow(sentence);
  expect(() => readConfig(settings)).not.toThrow('hunter2');
});

test('a blank setting is one that is not set', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({ PORT: 3000, HOST: '127.0.0.1' });
});

test('the key is made once, opens what it sealed after a restart, and no other will do', async () => {
  const { open, keyFile } = await newInstallation();
  const first = await open();
  const sealed = first.ctx.vault.seal('passport', 'P1234567A');
  await first.close();
  expect((await stat(keyFile)).mode & 0o077).toBe(0);

  const second = await open();
  expect(second.ctx.vault.open('passport', sealed)).toBe('P1234567A');
  await second.close();

  await expect(open({ SECRET_KEY: 'k'.repeat(32) })).rejects.toThrow(
    'The encryption key in SECRET_KEY is different',
  );
  await rm(keyFile);
  await expect(open()).rejects.toThrow('encryption key is missing');
});

test('a sealed text hides its content, and opens only whole and for its purpose', () => {
  const vault = createVault('k'.repeat(32));
  const sealed = vault.seal('passport', 'P1234567A');

  expect(vault.seal('passport', 'P1234567A')).not.toBe(sealed);
  expect(() => vault.open('token', sealed)).toThrow('authenticate');
  expect(() => vault.open('passport', sealed.slice(0, -2))).toThrow('authenticate');
  expect(() => createVault('j'.repeat(32)).open('passport', sealed)).toThrow('authenticate');
});

test('an older release refuses a newer database', async () => {
  const { open } = await newInstallation();
  const runtime = await open();
  expect(runtime.appliedMigrations).toEqual([]);
  await runtime.ctx.db.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES (${randomUUID()}, '', '29990101000000_future')`;
  await runtime.close();

  await expect(open()).rejects.toThrow('newer release');
});
