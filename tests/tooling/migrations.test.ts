import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pendingSql, writeMigration } from '../../scripts/schema/migrations.ts';
import { folderWith, writeFiles } from './folder.ts';

const ports = (fields = '') => ({ 'schema/ports.prisma': `model Port {\n code String @id\n ${fields}\n}\n` });
const project = () =>
  folderWith({ 'schema/schema.prisma': 'datasource db {\n provider = "postgresql"\n}\n', ...ports() });

async function migrate(
  folder: string,
  name: string,
  { at = '2026-03-01T04:05:06Z', allowEmpty = false } = {},
) {
  return readFileSync(await writeMigration(folder, { name, allowEmpty, now: new Date(at) }), 'utf8');
}

test('each migration holds only what changed since the one before', async () => {
  const folder = project();
  expect(await migrate(folder, 'ports')).toContain('CREATE TABLE "Port"');
  expect(await pendingSql(folder)).toBe('');

  writeFiles(folder, ports('city String?'));
  expect(await pendingSql(folder)).toContain('"city"');
  const sql = await migrate(folder, 'cities', { at: '2026-03-02T00:00:00Z' });
  expect(sql).toMatch(/ALTER TABLE "Port" ADD COLUMN\s+"city" TEXT/);
  expect(sql).not.toContain('CREATE TABLE');
  expect(await pendingSql(folder)).toBe('');
  expect(readdirSync(join(folder, 'migrations'))).toEqual(['20260301040506_ports', '20260302000000_cities']);
});

test('a comment needs no migration, and an empty one must be asked for', async () => {
  const folder = project();
  await migrate(folder, 'ports');
  writeFiles(folder, ports('// Sea and air.'));
  await expect(migrate(folder, 'nothing')).rejects.toThrow('has not changed');
  expect(await migrate(folder, 'by_hand', { allowEmpty: true })).toBe('');
});

test('a new migration sorts last even when the clock is behind', async () => {
  const folder = project();
  await migrate(folder, 'ports');
  await migrate(folder, 'after', { at: '2020-01-01T00:00:00Z', allowEmpty: true });
  expect(readdirSync(join(folder, 'migrations'))).toEqual(['20260301040506_ports', '20260301040507_after']);
});

test.each(['', 'two words', '../elsewhere'])('the name "%s" is refused', async (name) => {
  await expect(migrate(project(), name)).rejects.toThrow('Name the migration');
});

test('a broken schema is explained and writes nothing', async () => {
  const folder = project();
  await migrate(folder, 'ports');
  writeFiles(folder, ports('city Town'));
  await expect(migrate(folder, 'broken')).rejects.toThrow('Town');
  expect(readdirSync(join(folder, 'migrations'))).toHaveLength(1);
});
