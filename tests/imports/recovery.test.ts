import { expect, onTestFinished, test } from 'vitest';
import { BATCH_SIZE } from '#server/features/imports/match-clients.ts';
import { runImport } from '#server/features/imports/run-import.ts';
import { runUndo } from '#server/features/imports/undo-import.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeQuote } from '#tests/support/sales.ts';
import { addressBook } from './address-book.ts';
import { csv } from './files.ts';
import { importFile, start } from './importing.ts';

const app = useApp();
const ROWS = BATCH_SIZE * 2 + 10;
const book = await writeTable('csv', addressBook(ROWS));

/** Makes the second batch fail after it has stored its clients. Returns the repair. */
async function breakSecondBatch() {
  await app.db.$executeRawUnsafe(
    `ALTER TABLE "ImportRow" ADD CONSTRAINT fault CHECK ("row" <> ${BATCH_SIZE + 5})`,
  );
  const repair = async () =>
    void (await app.db.$executeRaw`ALTER TABLE "ImportRow" DROP CONSTRAINT IF EXISTS fault`);
  onTestFinished(repair);
  return repair;
}

test('an import that is cut off keeps only whole batches, and resumes without doubling', async () => {
  const staff = await app.as('staff');
  const repair = await breakSecondBatch();
  const id = await start(staff, book);
  await expect(runImport(app.ctx, id)).rejects.toThrow('fault');
  expect(await app.db.client.count()).toBe(BATCH_SIZE);

  await repair();
  await app.work();
  expect(await staff.api.imports.get.query({ id })).toMatchObject({
    status: 'done',
    counts: { imported: ROWS, skipped: 0 },
  });
  expect(await app.db.client.count()).toBe(ROWS);

  const pages = [await staff.api.imports.rows.query({ id, group: 'imported' })];
  while (pages.at(-1)!.nextCursor) {
    pages.push(
      await staff.api.imports.rows.query({ id, group: 'imported', cursor: pages.at(-1)!.nextCursor }),
    );
  }
  expect(pages.flatMap(({ items }) => items.map(({ row }) => row))).toEqual(
    Array.from({ length: ROWS }, (_, at) => at + 2),
  );
});

test('one that keeps failing stops where it can be seen, until it is resumed', async () => {
  const staff = await app.as('staff');
  const repair = await breakSecondBatch();
  const id = await start(staff, book);
  for (let attempt = 0; attempt < 5; attempt += 1)
    await expect(runImport(app.ctx, id)).rejects.toThrow('fault');
  await repair();
  await app.work();
  expect(await staff.api.imports.get.query({ id })).toMatchObject({
    status: 'stopped',
    counts: { imported: BATCH_SIZE },
  });

  await staff.api.imports.resume.mutate({ id });
  await app.work();
  expect(await app.db.client.count()).toBe(ROWS);
});

test('two workers on one import, and a second import of the same file, add each client once', async () => {
  const staff = await app.as('staff');
  const [first, second] = [await start(staff, book), await start(staff, book)];
  await Promise.all([first, first, second].map((id) => runImport(app.ctx, id)));
  expect(await app.db.client.count()).toBe(ROWS);
  expect((await app.db.import.aggregate({ _sum: { imported: true, skipped: true } }))._sum).toEqual({
    imported: ROWS,
    skipped: ROWS,
  });
});

test('Undo keeps and lists the clients worked on since, and lets the rest be imported again', async () => {
  const staff = await app.as('staff');
  await staff.api.clients.create.mutate({ name: 'Already Here', email: 'here@example.com' });
  const file = csv(
    'Name,Email,Notes',
    'Already Here,here@example.com,',
    'Edited,,',
    'Noted,,',
    'Quoted,,',
    'Untouched,,Aisle seat',
  );
  const { id } = await importFile(app, staff, file);
  const clients = async () => (await staff.api.clients.list.query()).items;
  const [, edited, noted, quoted] = await clients();
  await staff.api.clients.update.mutate({ id: edited!.id, version: 1, hotness: 'hot' });
  await staff.api.clients.addNote.mutate({ clientId: noted!.id, body: 'Called' });
  await makeQuote(staff.api, { clientId: quoted!.id });

  await staff.api.imports.undo.mutate({ id });
  await app.work();
  expect(await staff.api.imports.get.query({ id })).toMatchObject({
    status: 'undone',
    removed: 1,
    counts: { kept: 3 },
  });
  const kept = await staff.api.imports.rows.query({ id, group: 'kept' });
  expect(kept.items.map(({ client }) => client?.name)).toEqual(['Edited', 'Noted', 'Quoted']);
  expect((await clients()).map(({ name }) => name)).toEqual(['Already Here', 'Edited', 'Noted', 'Quoted']);
  expect((await refusal(staff.api.imports.undo.mutate({ id }))).reason).toBe('WRONG_STATE');

  expect((await importFile(app, staff, file)).counts).toMatchObject({ imported: 1, skipped: 4, flagged: 0 });
});

test('Undo stops an import part of the way, and may itself run twice', async () => {
  const staff = await app.as('staff');
  const repair = await breakSecondBatch();
  const id = await start(staff, book);
  await expect(runImport(app.ctx, id)).rejects.toThrow('fault');
  await repair();

  await staff.api.imports.undo.mutate({ id });
  await Promise.all([runUndo(app.ctx, id), runUndo(app.ctx, id), runImport(app.ctx, id)]);
  expect(await staff.api.imports.get.query({ id })).toMatchObject({ status: 'undone', removed: BATCH_SIZE });
  expect((await staff.api.clients.list.query()).total).toBe(0);
  expect(await app.db.importChunk.count()).toBe(0);
});
