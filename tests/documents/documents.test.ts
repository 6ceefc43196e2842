import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { indexDocument } from '#server/features/documents/index-document.ts';
import { documentTextPath, MAX_DOCUMENT_BYTES } from '#shared/features/documents.ts';
import { clientDataPath } from '#shared/features/privacy.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { png } from '#tests/storage/images.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient } from '#tests/support/sales.ts';
import { open, pdf, send, uploadDocument as upload } from './files.ts';

const app = useApp();

const listed = async ({ api }, filter = {}) =>
  (await api.documents.list.query(filter)).items.map(({ title }) => title).sort();
const searched = async ({ api }, query: string) =>
  (await api.search.global.query({ query })).groups
    .find(({ type }) => type === 'documents')
    ?.items.map(({ title }) => title) ?? [];
const history = async ({ api }, clientId: string) =>
  (await api.clientOverview.timeline.query({ clientId })).items
    .filter(({ type }) => type.startsWith('document.'))
    .map(({ title }) => title);
const reason = async (response) => (await response).json().error.data.reason;
const isKept = async ({ fileId }) => (await app.ctx.storage.get(fileId)) !== null;

describe('uploading', () => {
  test('a booking brings its client, and records of two clients are not mixed', async () => {
    const staff = await app.as('staff');
    const { id: bookingId, clientId } = await makeBooking(staff.api);
    const { id: travellerId } = await staff.api.travellers.create.mutate({ clientId, name: 'Bea Muñoz' });
    const ticket = await upload(staff, 'Osaka_ticket.png', png(), { bookingId, travellerId, type: 'ticket' });
    expect(ticket).toMatchObject({
      title: 'Osaka ticket',
      status: 'received',
      client: { id: clientId },
      format: 'image',
    });
    expect(await listed(staff, { bookingId, search: 'bea munoz' })).toEqual(['Osaka ticket']);
    expect(await history(staff, clientId)).toEqual(['Document “Osaka ticket” uploaded']);

    const other = await makeClient(staff.api, 'Cora Lim');
    for (const foreign of [{ bookingId }, { travellerId }])
      expect(await reason(send(staff, 'a.png', png(), { clientId: other.id, ...foreign }))).toBe(
        'INVALID_INPUT',
      );
    const move = { id: ticket.id, version: 1, clientId: other.id };
    expect(await staff.api.documents.update.mutate(move)).toMatchObject({ booking: null, traveller: null });
    expect((await refusal(staff.api.documents.update.mutate(move))).reason).toBe('STALE_VERSION');
    expect(await history(staff, clientId)).toEqual([]);
  });

  test('25 MB is taken, a byte more is refused with the limit named, and so is an empty file', async () => {
    const manager = await app.as('manager');
    const over = await send(manager, 'big.bin', Buffer.alloc(MAX_DOCUMENT_BYTES + 1, 1));
    expect([over.statusCode, over.json().error.message]).toEqual([413, expect.stringContaining('25 MB')]);
    expect(await reason(send(manager, 'empty.txt', ''))).toBe('EMPTY_DOCUMENT');
    expect(await app.db.storedFile.count()).toBe(0);
    expect((await upload(manager, 'big.bin', Buffer.alloc(MAX_DOCUMENT_BYTES, 1))).size).toBe(
      MAX_DOCUMENT_BYTES,
    );
  });

  test('a file is served by what it is, and markup is only ever a download', async () => {
    const manager = await app.as('manager');
    const download = ['application/octet-stream', 'attachment'];
    for (const [name, bytes, format, [type, disposition]] of [
      ['photo.html', png(), 'image', ['image/png', 'inline']],
      ['Niño "1".txt', pdf(['x']), 'pdf', ['application/pdf', 'attachment']],
      ['logo.png', '<svg onload="alert(1)"></svg>', 'other', download],
      ['page.txt', '<!doctype html><script>alert(1)</script>', 'other', download],
      ['page.html', 'Hello <script>alert(1)</script>', 'other', download],
      ['note.jpg', 'Plain words', 'text', download],
    ]) {
      const document = await upload(manager, name, bytes);
      const { headers, rawPayload } = await open(manager, document);
      expect([
        document.format,
        headers['content-type'],
        headers['content-disposition'].split(';')[0],
      ]).toEqual([format, type, disposition]);
      expect(headers['content-security-policy']).toContain('sandbox');
      expect(rawPayload).toEqual(Buffer.from(bytes));
      expect((await manager.request({ url: documentTextPath(document.id) })).statusCode).toBe(
        format === 'text' ? 200 : 404,
      );
    }
  });
});

test('the worker reads text and PDFs for the search, and keeps what it cannot read', async () => {
  const manager = await app.as('manager');
  const files = {
    notes: Buffer.from('\ufeffDinner in Parañaque\0 at 100% off', 'utf16le'),
    voucher: pdf(['Hotel voucher', 'Confirmation ZX81QL']),
    long: pdf([...Array(200).fill('Terms'), 'Afterword']),
    broken: pdf(['Lost']).subarray(0, 40),
    locked: pdf(['Secret'], { locked: true }),
  };
  for (const [name, bytes] of Object.entries(files)) await upload(manager, `${name}.dat`, bytes);
  expect(await searched(manager, 'zx81ql')).toEqual([]);
  await app.work();

  const { items } = await manager.api.documents.list.query({});
  expect(Object.fromEntries(items.map(({ title, reading }) => [title, reading]))).toEqual({
    notes: 'whole',
    voucher: 'whole',
    long: 'partial',
    broken: 'unreadable',
    locked: 'locked',
  });
  expect(await searched(manager, 'zx81ql hotel')).toEqual(['voucher']);
  expect(await listed(manager, { search: 'PARANAQUE' })).toEqual(['notes']);
  expect(await listed(manager, { search: '%' })).toEqual(['notes']);
  expect(await listed(manager, { search: 'afterword' })).toEqual([]);
  expect(await searched(manager, 'broken.dat')).toEqual(['broken']);
  for (const item of items) expect((await open(manager, item)).rawPayload).toEqual(files[item.title]);
}, 90_000);

describe('who sees what', () => {
  test('a client’s documents go by the client, and the agency’s by Tools', async () => {
    const [manager, staff, developer] = [
      await app.as('manager'),
      await app.as('staff'),
      await app.as('developer'),
    ];
    const { id: clientId } = await makeClient(staff.api);
    const visa = await upload(staff, 'Visa.png', png(), { clientId });
    const permit = await upload(manager, 'Permit.png', png());

    expect(await listed(developer)).toEqual(['Permit']);
    expect(await searched(developer, 'png')).toEqual(['Permit']);
    expect((await open(developer, visa)).statusCode).toBe(404);
    expect(await listed(staff, { of: 'agency' })).toEqual(['Permit']);
    expect(await reason(send(staff, 'a.png', png()))).toBe('NOT_ALLOWED');
    for (const change of [
      { id: permit.id, clientId },
      { id: visa.id, clientId: null },
    ])
      expect((await refusal(staff.api.documents.update.mutate({ ...change, version: 1 }))).reason).toBe(
        'NOT_ALLOWED',
      );

    await manager.api.clients.trash.mutate({ id: clientId });
    expect(await listed(manager)).toEqual(['Permit']);
    expect((await open(manager, visa)).statusCode).toBe(404);
  });

  test('a trashed document is out of view until it is restored', async () => {
    const manager = await app.as('manager');
    const { id } = await upload(manager, 'Permit.png', png());
    await manager.api.documents.trash.mutate({ id });
    expect([await listed(manager), await searched(manager, 'permit')]).toEqual([[], []]);
    expect((await open(manager, { id })).statusCode).toBe(404);
    expect((await manager.api.trash.list.query({ type: 'document' })).items).toMatchObject([{ id }]);
    await manager.api.trash.restore.mutate({ type: 'document', id });
    expect((await open(manager, { id })).statusCode).toBe(200);
  });

  test('a document of a test booking is a test record', async () => {
    const [staff, manager] = [await app.as('staff'), await app.as('manager')];
    await app.db.user.update({ where: { id: staff.user.id }, data: { testMode: true } });
    const { id: bookingId, clientId } = await makeBooking(staff.api);
    const ticket = await upload(staff, 'Ticket.png', png(), { bookingId });
    expect([ticket.isTest, await listed(staff)]).toEqual([true, ['Ticket']]);
    expect([await listed(manager), await history(manager, clientId)]).toEqual([[], []]);
    expect((await open(manager, ticket)).statusCode).toBe(404);
  });
});

describe('a passport scan', () => {
  const SCAN = 'Passport P7654321B';

  test('is encrypted, never indexed, audited, and absent for those without the permission', async () => {
    const [staff, admin, accountant] = [
      await app.as('staff'),
      await app.as('admin'),
      await app.as('accountant'),
    ];
    const { id: clientId } = await makeClient(staff.api);
    const scan = await upload(staff, 'Scan.txt', SCAN, { clientId, type: 'passport' });
    await indexDocument(app.ctx, scan.id);
    expect(await placesHolding(app, 'P7654321B')).toEqual([]);

    expect((await open(staff, scan)).body).toBe(SCAN);
    expect((await staff.request({ url: documentTextPath(scan.id) })).json().text).toBe(SCAN);
    expect(
      await app.db.event.count({ where: { type: 'document.passport_opened', actorId: staff.user.id } }),
    ).toBe(2);
    expect(await history(admin, clientId)).toContain('Passport scan “Scan” opened');

    expect(await listed(accountant, { type: 'passport' })).toEqual([]);
    expect([await searched(accountant, 'scan'), await history(accountant, clientId)]).toEqual([[], []]);
    expect((await open(accountant, scan)).statusCode).toBe(404);

    await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'passports:view' } });
    const retype = staff.api.documents.update.mutate({ id: scan.id, version: 1, type: 'other' });
    expect((await refusal(retype)).reason).toBe('NOT_FOUND');
    expect(await reason(send(staff, 'b.txt', SCAN, { clientId, type: 'passport' }))).toBe('PASSPORT_SCAN');
  });

  test('that was first filed as something else loses its text and its plain copy', async () => {
    const manager = await app.as('manager');
    const { id } = await upload(manager, 'Scan.txt', 'Passport P1122334C');
    await indexDocument(app.ctx, id);
    expect(await placesHolding(app, 'P1122334C')).toEqual(['Document.content', 'files']);

    await manager.api.documents.update.mutate({ id, version: 1, type: 'passport' });
    await vi.waitFor(async () => expect(await placesHolding(app, 'P1122334C')).toEqual([]), 10_000);
    expect((await open(manager, { id })).body).toBe('Passport P1122334C');
    expect((await manager.api.documents.update.mutate({ id, version: 2, type: 'visa' })).reading).toBe(
      'pending',
    );
  });
});

test('documents follow a merge, are in the data download, and go with an erasure', async () => {
  const admin = await app.as('admin');
  const { api } = admin;
  const [{ id: clientId }, twin] = [await makeClient(api), await makeClient(api, 'Maria Munoz')];
  const { id: travellerId } = await api.travellers.create.mutate({ clientId, name: 'Bea Muñoz' });
  await upload(admin, 'Bea.png', png(), { travellerId, type: 'passport' });
  const visa = await upload(admin, 'Visa.pdf', pdf(['Visa']), { clientId: twin.id });
  await api.clients.merge.mutate({ keepId: clientId, mergeId: twin.id });
  await api.documents.trash.mutate({ id: visa.id });

  const zip = unzipSync((await admin.request({ url: clientDataPath(clientId) })).rawPayload);
  expect([zip['files/1 Bea.png'], zip['files/2 Visa.pdf']].map((bytes) => Buffer.from(bytes))).toEqual([
    png(),
    pdf(['Visa']),
  ]);

  const rows = await app.db.document.findMany({ orderBy: { id: 'asc' } });
  await api.privacy.erase.mutate({ type: 'traveller', id: travellerId });
  await vi.waitFor(async () => expect(await Promise.all(rows.map(isKept))).toEqual([false, true]));
  await api.privacy.erase.mutate({ type: 'client', id: clientId });
  await vi.waitFor(async () => expect(await isKept(rows[1])).toBe(false));
  expect([await app.db.document.count(), await app.db.storedFile.count()]).toEqual([0, 0]);
});
