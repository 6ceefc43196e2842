import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArchive } from '#server/platform/backup/read-archive.ts';
import { writeArchive } from '#server/platform/backup/write-archive.ts';
import { discardFile, pruneFiles, storeFile } from '#server/platform/storage/stored-files.ts';
import { useApp } from '#tests/support/app.ts';
import { fillAgency, KEY, PASSPORT } from './agency.ts';
import { backUp, entriesIn } from './archives.ts';
import { scratchFile } from './places.ts';

const app = useApp({ SECRET_KEY: KEY });

const store = (text: string) => storeFile(app.ctx, Buffer.from(text), async (_, { id }) => id);
const run = (sql: string) => app.db.$executeRawUnsafe(sql);

test('an archive is private, and holds the key’s fingerprint but neither the key nor a readable passport', async () => {
  await fillAgency(app);
  const file = await backUp(app);

  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(dirname(file))).toEqual(['lakbay.tar.gz']);
  const text = String(gunzipSync(await readFile(file)));
  expect(text).toContain(app.ctx.vault.fingerprint);
  expect([KEY, PASSPORT, 'Passport of Nina'].filter((secret) => text.includes(secret))).toEqual([]);
});

test('a snapshot is of one moment, whatever is written, undone or vacuumed while it is read', async () => {
  const ranges = fc.tuple(fc.integer({ min: 0, max: 900 }), fc.integer({ min: 1, max: 300 }));
  const change = fc.tuple(fc.constantFrom('update', 'delete', 'insert', 'undone', 'vacuum'), ranges);
  const insert = (from: number, to: number) => `
    INSERT INTO "Throttle" SELECT lpad(n::text, 4, '0') || repeat('x', 1500), n, now()
    FROM generate_series(${from}, ${to}) n ON CONFLICT (key) DO UPDATE SET "endsAt" = '2001-01-01'`;
  async function apply([kind, [from, count]]: [string, [number, number]]) {
    const where = `WHERE attempts BETWEEN ${from} AND ${from + count}`;
    if (kind === 'update') await run(`UPDATE "Throttle" SET attempts = attempts + 1 ${where}`);
    if (kind === 'delete') await run(`DELETE FROM "Throttle" ${where}`);
    if (kind === 'insert') await run(insert(from, from + count));
    if (kind === 'vacuum') await run('VACUUM "Throttle"');
    if (kind === 'undone')
      await run(
        `DO $$ BEGIN DELETE FROM "Throttle" ${where}; RAISE 'undo'; EXCEPTION WHEN OTHERS THEN END $$`,
      );
  }

  const property = fc.asyncProperty(fc.array(change, { minLength: 8, maxLength: 12 }), async (changes) => {
    await run(insert(0, 1000));
    const before = await app.db.throttle.findMany();
    const seen: string[] = [];
    await app.runtime.withBackupSource(async (source) => {
      const snapshot = await source.takeSnapshot();
      const waiting = [...changes];
      for (const first of waiting.splice(0, 3)) await apply(first);
      for await (const { lines } of snapshot.read('Throttle', ['key', 'attempts'])) {
        seen.push(...lines.trimEnd().split('\n'));
        for (const next of waiting.splice(0, 1)) await apply(next);
      }
      await snapshot.close();
    });
    expect(seen.sort()).toEqual(
      before.map(({ key, attempts }) => JSON.stringify([key, String(attempts)])).sort(),
    );
  });
  await fc.assert(property, { numRuns: 5 });
  expect(await app.db.$queryRaw`SELECT 1 FROM pg_trigger WHERE tgname = 'backup_snapshot'`).toEqual([]);
});

test('large rows that share a page come in batches of bounded size', async () => {
  await run(
    `INSERT INTO "Setting" SELECT 'big ' || n, to_jsonb(repeat('x', 300000)) FROM generate_series(1, 12) n`,
  );
  const file = await backUp(app);

  const sizes = (await entriesIn(file)).flatMap(({ name, bytes }) =>
    name.includes('/Setting/') ? bytes.length : [],
  );
  expect(Math.max(...sizes)).toBeLessThan(600_000);
  expect((await readArchive(file)).summary.rows.Setting).toBe(await app.db.setting.count());
});

test('staff keep working during a backup, and a file deleted meanwhile is still in it', async () => {
  const { api } = await app.as('staff');
  const id = await store('a ticket');
  const file = await scratchFile();

  const summary = await app.runtime.withBackupSource((source) => {
    async function takeSnapshot() {
      const snapshot = await source.takeSnapshot();
      await api.clients.create.mutate({ name: 'Too late' });
      await discardFile(app.ctx, id);
      app.clock.set('2999-01-01T00:00:00Z');
      await pruneFiles(app.ctx);
      return snapshot;
    }
    return writeArchive({ ...source, takeSnapshot }, file, app.clock.now());
  });

  expect(summary).toMatchObject({ files: 1, lostFiles: 0, rows: { Client: 0, StoredFile: 1 } });
  expect(String((await entriesIn(file)).find(({ name }) => name.endsWith(id)).bytes)).toBe('a ticket');
  await pruneFiles(app.ctx);
  expect(await app.ctx.storage.get(id)).toBeNull();
});

test('a file that is already lost is counted, and a storage that fails leaves no archive', async () => {
  const [lost] = [await store('lost'), await store('kept')];
  await rm(join(app.ctx.config.DATA_DIR, 'files', lost.slice(0, 2), lost));
  expect((await readArchive(await backUp(app))).summary).toMatchObject({ files: 1, lostFiles: 1 });

  const file = await scratchFile();
  const storage = { ...app.ctx.storage, get: () => Promise.reject(new Error('The disk is away')) };
  const failed = app.runtime.withBackupSource((source) =>
    writeArchive({ ...source, storage }, file, new Date(0)),
  );
  await expect(failed).rejects.toThrow('The disk is away');
  expect(await readdir(dirname(file))).toEqual([]);
  expect((await readArchive(await backUp(app))).summary.files).toBe(1);
});
