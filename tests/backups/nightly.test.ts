import { mkdir, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { lastBackup } from '#server/features/backups/last-backup.ts';
import { makeBackup } from '#server/features/backups/make-backup.ts';
import { requestNightlyBackup } from '#server/features/backups/request-backup.ts';
import { backupName } from '#server/platform/backup/shelf.ts';
import { storeFile } from '#server/platform/storage/stored-files.ts';
import { DAY_MS } from '#shared/days.ts';
import { backupPath } from '#shared/features/backups.ts';
import { useApp } from '#tests/support/app.ts';

const app = useApp();

const folder = () => app.ctx.config.BACKUP_DIR;
const titles = async ({ api }) => (await api.notifications.list.query({})).items.map(({ title }) => title);
const listed = async ({ api }) =>
  (await api.backups.list.query()).items.map(({ kind, madeAt }) => `${kind} ${madeAt}`);

beforeEach(() => rm(folder(), { recursive: true, force: true }));

async function night(instant: string) {
  await app.travelTo(instant);
  await requestNightlyBackup(app.ctx);
  await app.work();
}

test('the daily run makes one backup a night, but none at the very first start', async () => {
  const admin = await app.as('admin');
  for (const instant of ['2027-03-01T02:00:00Z', '2027-03-01T16:00:00Z', '2027-03-01T20:00:00Z']) {
    await app.travelTo(instant);
    await admin.api.jobs.run.mutate({ name: 'daily' });
    await app.work();
    await app.work();
  }
  expect(await listed(admin)).toEqual(['nightly 2027-03-01T16:00:00.000Z']);
  expect(await lastBackup(app.ctx)).toMatchObject({ madeAt: '2027-03-01T16:00:00.000Z' });
});

test('of two workers given the same backup, one makes it', async () => {
  const { api } = await app.as('admin');
  await api.backups.make.mutate();
  const work = () => makeBackup(app.ctx, app.runtime.withBackupSource, 'manual');
  await Promise.all([work(), work()]);
  expect(await app.db.event.count({ where: { type: 'backup.made' } })).toBe(1);
});

test('an admin makes one and downloads it, and both are audited', async () => {
  const admin = await app.as('admin');
  await admin.api.backups.make.mutate();
  expect(await admin.api.backups.list.query()).toMatchObject({
    items: [],
    isUnderWay: true,
    sharesDisk: true,
  });
  await app.work();
  const { items, isUnderWay } = await admin.api.backups.list.query();
  expect([items, isUnderWay]).toMatchObject([[{ kind: 'manual', isOwn: true }], false]);

  const [{ name }] = items;
  const response = await admin.request({ url: backupPath(name), headers: { 'accept-encoding': 'gzip, br' } });
  expect(response.rawPayload.equals(await readFile(join(folder(), name)))).toBe(true);
  expect(response.headers['cache-control']).toBe('no-store');
  expect((await (await app.as('manager')).request({ url: backupPath(name) })).statusCode).toBe(403);
  await writeFile(join(folder(), 'notes.txt'), 'private');
  for (const other of ['notes.txt', '..%2Fsecret.key'])
    expect((await admin.request({ url: backupPath(other) })).statusCode).toBe(404);

  expect(
    await app.db.event.findMany({ where: { recordType: 'backup' }, orderBy: { id: 'asc' } }),
  ).toMatchObject([
    { type: 'backup.requested', actorId: admin.user.id },
    { type: 'backup.made', recordId: name },
    { type: 'backup.downloaded', recordId: name, actorId: admin.user.id },
  ]);
});

test('old backups go only after a good one, and a failure is told once and tried again', async () => {
  const [admin, manager] = [await app.as('admin'), await app.as('manager')];
  const { id } = await app.db.installation.findFirstOrThrow();
  await mkdir(folder());
  const daysBack = (days: number) => new Date(Date.parse('2027-03-02T16:00:00Z') - days * DAY_MS);
  const foreign = [backupName('00000000', 'nightly', daysBack(900)), 'mine.tar.gz'];
  const unfinished = `${backupName(id, 'nightly', daysBack(3))}.abcd1234.part`;
  const nights = Array.from({ length: 250 }, (_, at) => backupName(id, 'nightly', daysBack(at + 1)));
  for (const name of [...nights, ...foreign, unfinished]) await writeFile(join(folder(), name), '');
  await utimes(join(folder(), unfinished), 0, 0);

  // A folder where its bytes should be makes this file unreadable.
  const key = await storeFile(app.ctx, Buffer.from('a ticket'), async (_, file) => file.id);
  const path = join(app.ctx.config.DATA_DIR, 'files', key.slice(0, 2), key);
  await rm(path);
  await mkdir(path);
  const quiet = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => quiet.mockRestore());

  await night('2027-03-02T16:00:00Z');
  await app.travelTo('2027-03-02T17:00:00Z');
  await app.work();
  expect(await admin.api.backups.list.query()).toMatchObject({
    isUnderWay: false,
    failure: { at: '2027-03-02T17:00:00.000Z', reason: expect.stringContaining('EISDIR') },
  });
  expect([await titles(admin), await titles(manager)]).toEqual([['A backup failed'], []]);
  expect((await readdir(folder())).sort()).toEqual([...nights, ...foreign].sort());

  await rm(path, { recursive: true });
  await app.travelTo('2027-03-02T18:00:00Z');
  await app.work();
  const { items, failure } = await admin.api.backups.list.query();
  const own = items.filter(({ isOwn }) => isOwn).map(({ madeAt }) => madeAt.slice(0, 10));
  // Midnight in Manila on the first of a month is the last of the month before in UTC.
  expect([failure, own[0], ...own.slice(13)]).toEqual([
    null,
    '2027-03-02',
    '2027-02-17',
    '2027-01-31',
    '2026-12-31',
    '2026-11-30',
    '2026-10-31',
    '2026-09-30',
  ]);
  expect(await readdir(folder())).toEqual(expect.arrayContaining(foreign));
  expect(await titles(admin)).toContain('Some stored files are lost');
});

async function backUpNow({ api }) {
  app.clock.advance(1000);
  await api.backups.make.mutate();
  await app.work();
  return (await api.backups.list.query()).items;
}

test('backups that lack files never push out the last whole one', async () => {
  const admin = await app.as('admin');
  const key = await storeFile(app.ctx, Buffer.from('a ticket'), async (_, file) => file.id);
  const [whole] = await backUpNow(admin);
  await app.ctx.storage.delete(key);
  for (let count = 0; count < 5; count += 1) await backUpNow(admin);

  const items = await backUpNow(admin);
  expect(items.map(({ isWhole }) => isWhole)).toEqual([false, false, false, false, false, true]);
  expect(items.at(-1).name).toBe(whole.name);
  expect((await admin.request({ url: backupPath(items[0].name) })).statusCode).toBe(200);
});

test('backups dated by a clock that ran ahead do not push out new ones', async () => {
  const admin = await app.as('admin');
  const { id } = await app.db.installation.findFirstOrThrow();
  await mkdir(folder());
  for (const day of [1, 2, 3, 4, 5])
    await writeFile(join(folder(), backupName(id, 'manual', new Date(`2037-03-0${day}`))), '');

  await backUpNow(admin);
  expect((await backUpNow(admin)).filter(({ bytes }) => bytes > 0)).toHaveLength(2);
});
