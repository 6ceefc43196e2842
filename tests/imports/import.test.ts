import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/days.ts';
import { rejectedRowsPath } from '#shared/features/imports.ts';
import { MAX_TABLE_BYTES } from '#shared/files.ts';
import { pruneImports } from '#server/features/imports/prune-imports.ts';
import { readXlsx } from '#server/platform/tables/read-xlsx.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { csv, workbook } from './files.ts';
import { importFile, send, upload } from './importing.ts';

const app = useApp();

test('an imported client is stored whole, owned by the importer, and can be found', async () => {
  const staff = await app.as('staff');
  const file = csv(
    'Name,Mobile,Bday,Address,Tags,Remarks',
    'Niña Peñaflor,0917 555 0142,Apr 25,Makati,Suki; VIP,Aisle seat',
  );
  await importFile(app, staff, file);

  const { items } = await staff.api.clients.list.query({ search: 'nina 0917 555' });
  expect(items).toMatchObject([
    {
      name: 'Niña Peñaflor',
      phone: '+639175550142',
      birthday: '--04-25',
      address: 'Makati',
      tags: ['Suki', 'VIP'],
      owner: { id: staff.user.id },
    },
  ]);
  const timeline = await staff.api.clientOverview.timeline.query({ clientId: items[0]!.id });
  expect(timeline.items).toMatchObject([
    { type: 'client.noted', detail: 'Aisle seat' },
    { type: 'client.imported' },
  ]);
});

test('the same file twice adds nobody, and says why', async () => {
  const staff = await app.as('staff');
  await importFile(app, staff, csv('Name,Email', 'Ana Lim,ana@example.com', 'Ben Cruz,'));
  const { id, counts } = await importFile(
    app,
    staff,
    csv('EMAIL;NAME', 'ana@example.com;Ana Lim', ';Cruz, Ben'),
  );

  expect(counts).toMatchObject({ imported: 0, skipped: 2 });
  expect((await staff.api.imports.rows.query({ id, group: 'skipped' })).items).toMatchObject([
    { row: 2, likeness: 'before', match: { name: 'Ana Lim' } },
    { row: 3, likeness: 'before', match: { name: 'Ben Cruz' } },
  ]);
  expect(await app.db.client.count()).toBe(2);
});

test('every row is accounted for, in the preview as in the result', async () => {
  const staff = await app.as('staff');
  const lito = await staff.api.clients.create.mutate({ name: 'Lito Abad', phone: '+639175550142' });
  const file = csv(
    'Name,Email,Phone',
    'Ana Lim,ana@example.com,',
    'Ben Cruz,oops@,',
    ',,0918 555 0143',
    'Lito Abad,,0917 555 0142',
  );
  const expected = {
    imported: [{ row: 2 }, { row: 3, client: { name: 'Ben Cruz', email: null } }, { row: 5 }],
    warned: [{ row: 3, problem: '“oops@” is not an email address.' }],
    rejected: [{ row: 4, problem: expect.stringContaining('no name') }],
    flagged: [{ row: 5, likeness: 'nameAndPhone', match: { id: lito.id } }],
    skipped: [],
  };

  const preview = await staff.api.imports.preview.query({ id: await upload(staff, file) });
  expect(await app.db.client.count()).toBe(1);
  const { id, total, counts } = await importFile(app, staff, file);
  expect([preview.total, total, counts.imported + counts.skipped + counts.rejected]).toEqual([4, 4, 4]);
  for (const group of Object.keys(expected) as (keyof typeof expected)[]) {
    expect(preview.groups[group]).toMatchObject({ count: counts[group], rows: expected[group] });
    expect((await staff.api.imports.rows.query({ id, group })).items).toMatchObject(expected[group]);
  }
});

test.each(['a stored client', 'an earlier row'])(
  'duplicates of %s are certain, likely or possible',
  async (first) => {
    const staff = await app.as('staff');
    const maria = {
      name: 'María Muñoz',
      email: 'm@example.com',
      phone: '09175550142',
      birthday: '1990-04-25',
    };
    const stored = first === 'a stored client';
    if (stored) await staff.api.clients.create.mutate(maria);
    const file = csv(
      'Name,Email,Phone,Birthday',
      stored ? '' : Object.values(maria).join(','),
      'MARIA MUNOZ,M@example.com,,',
      'maria munoz,,0917 555 0142,',
      'Maria Munoz,,,25 Apr 1990',
      'Jose Muñoz,m@example.com,,',
      'Luz Muñoz,,9175550142,',
      'María Muñoz,,,',
      'María Muñoz,,,',
    );
    const { groups } = await staff.api.imports.preview.query({ id: await upload(staff, file) });
    const { id } = await importFile(app, staff, file);

    const expected = {
      skipped: ['3 nameAndEmail', '9 repeat'],
      flagged: ['4 nameAndPhone', '5 nameAndBirthday', '6 email', '7 phone'],
    };
    for (const group of ['skipped', 'flagged'] as const) {
      for (const rows of [groups[group].rows, (await staff.api.imports.rows.query({ id, group })).items]) {
        expect(rows.map(({ row, likeness }) => `${row} ${likeness}`)).toEqual(expected[group]);
      }
    }
  },
);

test('the preview asks about an ambiguous birthday, and nothing starts until it is answered', async () => {
  const staff = await app.as('staff');
  const id = await upload(staff, csv('Name,Birthday', 'Ana,03/04/1990'));
  expect((await staff.api.imports.preview.query({ id })).dateQuestion).toMatchObject({
    row: 2,
    dmy: '1990-04-03',
    mdy: '1990-03-04',
  });
  expect((await refusal(staff.api.imports.start.mutate({ id }))).reason).toBe('IMPORT_NEEDS_DATE_ORDER');

  await staff.api.imports.start.mutate({ id, choices: { dateOrder: 'mdy' } });
  expect((await refusal(staff.api.imports.start.mutate({ id }))).reason).toBe('WRONG_STATE');
  await app.work();
  expect(await app.db.client.findMany()).toMatchObject([{ birthday: '1990-03-04' }]);
});

test('rejected rows come back as a file that imports once it is corrected', async () => {
  const staff = await app.as('staff');
  const { id } = await importFile(app, staff, csv('Name,Phone', 'Ana Lim,', ',+639175550142'));
  const { body } = await staff.request({ url: rejectedRowsPath(id) });
  expect(body).toMatch(/^\ufeffOriginal row,Rejected because,Name,Phone\r\n3,".*",,'\+639175550142\r\n$/);

  await importFile(app, staff, Buffer.from(body.replace(',,', ',Ben Cruz,')));
  expect(
    await app.db.client.findFirst({ where: { name: 'Ben Cruz' }, include: { notes: true } }),
  ).toMatchObject({
    phone: '+639175550142',
    notes: [],
  });
});

test('a workbook’s rejected rows come back as a workbook', async () => {
  const staff = await app.as('staff');
  const { id } = await importFile(
    app,
    staff,
    await workbook({
      List: [
        ['Name', 'Phone'],
        [null, '0917 555 0142'],
      ],
    }),
  );
  const [sheet] = await readXlsx((await staff.request({ url: rejectedRowsPath(id) })).rawPayload);
  expect(sheet?.rows[1]?.cells.slice(2)).toEqual(['', '0917 555 0142']);
});

test('a file that cannot be imported is refused with its cause, and not kept', async () => {
  const staff = await app.as('staff');
  const told = async (file: Buffer) => (await send(staff, file)).json().error.message;
  expect(await told(Buffer.alloc(0))).toContain('empty');
  expect(await told(Buffer.from('%PDF-1.7'))).toContain('a PDF');
  expect(await told(Buffer.alloc(MAX_TABLE_BYTES + 1, 'a'))).toContain('50 MB');
  expect(await app.db.import.count()).toBe(0);
});

test('staff see only their own imports, and a manager sees those that were started, without their cells', async () => {
  const [owner, colleague, manager] = [await app.as('staff'), await app.as('staff'), await app.as('manager')];
  const file = csv('Name,Passport no.', 'Ana Lim,', ',P1234567A');
  const preview = await upload(owner, file);
  const { id } = await importFile(app, owner, file);

  expect((await colleague.api.imports.list.query()).total).toBe(0);
  const attempts = [
    () => colleague.api.imports.rows.query({ id, group: 'imported' }),
    () => colleague.api.imports.undo.mutate({ id }),
    () => colleague.api.imports.start.mutate({ id: preview }),
    () => colleague.api.imports.discard.mutate({ id: preview }),
    () => manager.api.imports.preview.query({ id: preview }),
  ];
  for (const attempt of attempts) expect((await refusal(attempt())).reason).toBe('NOT_FOUND');
  expect((await manager.api.imports.list.query()).items).toMatchObject([{ id, hasRejectedFile: false }]);
  expect((await manager.request({ url: rejectedRowsPath(id) })).statusCode).toBe(403);
});

test('the file is kept sealed and only until the run ends, and its problems for 30 days', async () => {
  const staff = await app.as('staff');
  const file = csv('Name,Email,Passport no.', 'Ana Lim,oops@,', ',,P1234567A');
  const kept = async () =>
    JSON.stringify([await app.db.importChunk.findMany(), await app.db.importRow.findMany()]);
  await importFile(app, staff, file);
  await staff.api.imports.discard.mutate({ id: await upload(staff, file) });
  expect(await app.db.importChunk.count()).toBe(0);

  await upload(staff, file);
  await pruneImports(app.ctx);
  expect(await app.db.importChunk.count()).toBe(1);
  expect(await kept()).not.toMatch(/P1234567A|Ana Lim/);

  app.clock.advance(2 * DAY_MS);
  await pruneImports(app.ctx);
  expect(await app.db.importChunk.count()).toBe(0);
  expect(await kept()).toContain('oops@');

  app.clock.advance(29 * DAY_MS);
  const admin = await app.as('admin');
  await admin.api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  expect(await app.db.importRow.findMany()).toMatchObject([
    { hash: expect.any(String), problem: null, cells: null },
  ]);
  expect((await importFile(app, admin, file)).counts.skipped).toBe(1);
});
