import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { announceRestore } from '#server/features/backups/restored-pause.ts';
import { readArchive } from '#server/platform/backup/read-archive.ts';
import { restoreArchive } from '#server/platform/backup/restore.ts';
import { applyMigrations, knownMigrations, withSchemaLock } from '#server/platform/db/migrate.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { createVault } from '#server/platform/vault.ts';
import { useApp } from '#tests/support/app.ts';
import { makeInvoice } from '#tests/support/sales.ts';
import { fillAgency, KEY } from './agency.ts';
import { backUp, entriesIn, packed, resealed, saved, withJson } from './archives.ts';
import { carriedOver, filesOf, inDatabase, newPlace, rowsByTable, schemaOf, startOn } from './places.ts';

const app = useApp({ SECRET_KEY: KEY });
const here = (sql: string) => app.db.$queryRawUnsafe<any[]>(sql);
const NOW = '2027-03-02T02:00:00Z';

test('a restore gives back every table and file, ends sessions, pauses sending and carries on', async () => {
  const { user, cookies, clientId } = await fillAgency(app);
  await here(
    `INSERT INTO "Setting" VALUES ('nothing', 'null'), ('odd', '["a\\nb\\t\\\\", 1.10, 9007199254740993]')`,
  );
  const file = await backUp(app);
  // Started once, as an operator may well have done, but with nothing entered.
  const place = await newPlace(inject('template'));

  await restoreArchive(place, file);

  const [rows, schema] = await inDatabase(place, async (query) => [
    await rowsByTable(query),
    await schemaOf(query),
  ]);
  expect(carriedOver(rows)).toEqual(carriedOver(await rowsByTable(here)));
  expect(schema).toEqual(await schemaOf(here));
  expect(await filesOf(place)).toEqual(await filesOf(app.ctx.config));
  expect([rows.JournalLine.length > 0, rows.StoredFile.length, rows.Session]).toEqual([true, 2, []]);
  await expect(restoreArchive(place, file)).rejects.toThrow('This database is not empty');

  const restored = await startOn(place, app.clock.now().toISOString(), app.ctx.config.WEB_DIR);
  await announceRestore(restored.ctx, NOW);
  const returning = restored.visitor();
  Object.assign(returning.cookies, cookies);
  expect(await returning.api.auth.me.query()).toMatchObject({ user: null, pausedFor: null });
  const { api } = await restored.signIn(user.email);
  expect((await api.auth.me.query()).pausedFor).toBe('restored');
  expect((await api.notifications.list.query({})).items.map(({ title }) => title)).toContain(
    'Lakbay was restored from a backup',
  );
  expect((await makeInvoice(api, { clientId })).number).toBe('INV-27-0002');
});

test('what is damaged, newer or locked with another key is refused before anything is touched', async () => {
  await fillAgency(app);
  const file = await backUp(app);
  const whole = await readFile(file);
  const entries = await entriesIn(file);
  const [manifest, ...rest] = entries;
  const place = await newPlace();
  const refused = (archive: string, settings = {}) =>
    restoreArchive({ ...place, ...settings }, archive).then(
      () => 'restored',
      (error) => `${error.name}: ${error.message}`,
    );
  const DAMAGED = /^StartupError: .* is damaged, or is not a Lakbay backup/;
  const NEWER = 'StartupError: This backup was made by a newer release of Lakbay (9.0.0): upgrade first.';

  expect(await refused(`${file}.absent`)).toMatch(/^StartupError: .* cannot be read \(ENOENT\)/);
  for (const bytes of ['', 'name,email\n', whole.subarray(0, -1), whole.subarray(0, whole.length / 2)])
    expect(await refused(await saved(bytes))).toMatch(DAMAGED);
  const content = gunzipSync(whole);
  const flips = fc.asyncProperty(fc.integer({ min: 0, max: whole.length - 1 }), async (at) => {
    const bytes = Buffer.from(whole).fill(whole[at] ^ 0xff, at, at + 1);
    // A few changes, such as to gzip's own timestamp, leave the content as it was.
    fc.pre(!(await promisify(gunzip)(bytes).catch(() => null))?.equals(content));
    expect(await refused(await saved(bytes))).toMatch(DAMAGED);
  });
  await fc.assert(flips, { numRuns: 25 });

  const edited = entries.map(({ name, bytes }) => ({
    name,
    bytes: name.includes('/Payment/') ? Buffer.from(String(bytes).replace('10000000', '10000001')) : bytes,
  }));
  for (const changed of [edited, entries.toSpliced(3, 1), entries.slice(0, -1), rest, [...entries, rest[0]]])
    expect(await refused(await packed(changed))).toMatch(DAMAGED);
  for (const name of [
    '../escaped',
    'files/../../escaped',
    'files/00/../../../escaped',
    'tables/Other/1.jsonl',
  ])
    expect(await refused(await resealed([manifest, { name, bytes: Buffer.from('x') }, ...rest]))).toMatch(
      DAMAGED,
    );

  const future = ({ migrations }) => ({
    release: '9.0.0',
    migrations: [...migrations, '29990101000000_future'],
  });
  expect(await refused(await resealed([withJson(manifest, future), ...rest]))).toBe(NEWER);
  expect(await refused(await packed([withJson(manifest, () => ({ release: '9.0.0', format: 2 }))]))).toBe(
    NEWER,
  );

  expect(await refused(file, { SECRET_KEY: undefined })).toContain('This backup’s encryption key is missing');
  expect(await refused(file, { SECRET_KEY: 'k'.repeat(32) })).toContain(
    'different from the one that this backup',
  );
  expect(await readdir(place.DATA_DIR)).toEqual([]);
  expect(place.DATABASE_URL ? await inDatabase(place, rowsByTable) : {}).toEqual({});
});

test('another program’s table is left alone, and a restore that failed or was cut short can be run again', async () => {
  await fillAgency(app);
  const file = await backUp(app);
  const place = await newPlace(inject('template'));
  await inDatabase(place, (query) => query('CREATE TABLE theirs AS SELECT 1'));
  await expect(restoreArchive(place, file)).rejects.toThrow('This database is not empty');
  await inDatabase(place, (query) => query('ALTER TABLE theirs RENAME TO _lakbay_restore'));
  await expect(openRuntime({ config: place, eventHandlers: [] })).rejects.toThrow('was cut short');

  const blocked = join(place.DATA_DIR, 'files');
  await writeFile(blocked, 'a file where the folder should be');
  await expect(restoreArchive(place, file)).rejects.toThrow('The restore failed, and can be run again');
  expect(await inDatabase(place, rowsByTable)).toEqual({});

  await rm(blocked);
  await restoreArchive(place, file);
  expect(carriedOver(await inDatabase(place, rowsByTable))).toEqual(carriedOver(await rowsByTable(here)));
});

test('an upgrade backs up first or does not happen, and that older archive restores', async () => {
  const older = knownMigrations().filter((name) => name < '20261225192220');
  const place = await newPlace();
  await inDatabase(place, async (query, pool) => {
    await withSchemaLock(pool, (client) => applyMigrations(client, older));
    await query(
      `INSERT INTO "Installation" VALUES (true, gen_random_uuid(), '${createVault(KEY).fingerprint}')`,
    );
    await query(`INSERT INTO "Client" (id, name, "sortName", "searchText", "createdAt")
      VALUES (gen_random_uuid(), 'Luz Abad', 'luz abad', 'luz abad', now())`);
  });
  const start = (config = place) =>
    openRuntime({ config, eventHandlers: [], clock: { now: () => new Date(NOW) } });

  await writeFile(place.BACKUP_DIR, 'a file where the folder should be');
  await expect(start()).rejects.toThrow('was not upgraded, because it could not be backed up first');
  await rm(place.BACKUP_DIR);

  // A folder where its bytes should be makes this file unreadable.
  const key = randomUUID();
  const path = `files/${key.slice(0, 2)}/${key}`;
  await mkdir(join(place.DATA_DIR, path), { recursive: true });
  await inDatabase(place, (query) =>
    query(`INSERT INTO "StoredFile" VALUES ('${key}', 'text/plain', 1, '', now())`),
  );
  await expect(start()).rejects.toThrow(new RegExp(`${path} cannot be read .* BACKUP_SKIP_UNREADABLE=true`));
  const upgraded = await start({ ...place, BACKUP_SKIP_UNREADABLE: true, LOG_LEVEL: 'silent' });
  await upgraded.close();
  expect(upgraded.appliedMigrations).toEqual(knownMigrations().slice(older.length));

  const names = await readdir(place.BACKUP_DIR);
  expect(names).toEqual([
    expect.stringMatching(/^lakbay-2027-03-02T020000Z-upgrade-[\da-f]{8}-incomplete\.tar\.gz$/),
  ]);
  const file = join(place.BACKUP_DIR, names[0]);
  expect((await readArchive(file)).manifest.migrations).toEqual(older);

  const second = await newPlace(inject('template'));
  await restoreArchive(second, file);
  const { ctx } = await startOn(second, NOW, app.ctx.config.WEB_DIR);
  expect(await ctx.db.client.findMany()).toMatchObject([{ name: 'Luz Abad' }]);
  expect(await schemaOf((sql) => ctx.db.$queryRawUnsafe(sql))).toEqual(await schemaOf(here));
  expect(existsSync(second.BACKUP_DIR)).toBe(false);
});
