import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { queueEmail } from '#server/features/mail/queue-email.ts';
import { emailTraces, nameTraces, phoneTraces, redactor } from '#server/features/privacy/traces.ts';
import { paymentFilesPath } from '#shared/features/payments.ts';
import { clientDataPath } from '#shared/features/privacy.ts';
import { pdf, uploadDocument } from '#tests/documents/files.ts';
import { csv } from '#tests/imports/files.ts';
import { importFile, upload } from '#tests/imports/importing.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import {
  makeClient,
  makeInvoice,
  makeQuote,
  payment,
  pesos,
  TOUR,
  trialBalance,
} from '#tests/support/sales.ts';
import { placesHolding } from './everywhere.ts';

const app = useApp();

const NAME = 'Niña Peñaflor';
const PASSPORT = 'P7654321B';
const NAMES = ['penaflor', 'Zamora'];
const DETAILS = ['ninap@example.com', 'oldmail@example.com', '9185550143', PASSPORT];
const MENTION = 'PENAFLOR, NINA (NinaP@example.com, 0918-555-0143, passport p7654321b)';

/** A client who was imported, renamed and merged, has travelled and paid, and is named all over the place. */
async function longHistory() {
  const admin = await app.as('admin');
  const { api } = admin;
  const rows = csv(
    'Name,Email,Phone,Notes',
    `${NAME},oldmail@example.com,0918 555 0143,`,
    ',,0918 555 0143,',
  );
  await importFile(app, admin, rows);
  await upload(admin, rows);
  const [{ id }] = (await api.clients.list.query({})).items;
  await api.clients.update.mutate({ id, version: 1, email: 'ninap@example.com', preferences: MENTION });
  const twin = await api.clients.create.mutate({ name: 'Niña Zamora', phone: '0918 555 0143' });
  await api.clients.merge.mutate({ keepId: id, mergeId: twin.id });
  await api.travellers.create.mutate({ clientId: id, name: 'NIÑA R. PEÑAFLOR', passportNumber: PASSPORT });
  await api.clients.addNote.mutate({ clientId: id, body: 'Mrs Peñaflor wants an aisle seat' });
  await uploadDocument(admin, '../scan.txt', `Scan of ${MENTION}`, {
    clientId: id,
    title: `Visa of ${NAME}`,
  });

  const lines = [{ ...TOUR, description: `Tour for ${MENTION}` }];
  const invoice = await makeInvoice(api, { clientId: id, title: 'Peñaflor family trip', lines });
  const wrong = await api.payments.record.mutate(payment(invoice, 100));
  await api.payments.void.mutate({ id: wrong.id, reason: 'Ms Peñaflor says so' });
  const paid = { reference: 'GCash 09185550143 Peñaflor 4471', description: MENTION };
  const { id: paymentId } = await api.payments.record.mutate(payment(invoice, pesos(100_000), paid));
  const slip = {
    payload: pdf([`From ${PASSPORT}`]),
    headers: { 'content-type': 'application/octet-stream' },
  };
  await admin.request({ method: 'POST', url: paymentFilesPath(paymentId), ...slip });
  const refund = { paymentId, amount: pesos(500), reason: `Asked by ${MENTION}`, creditNote: true };
  await api.payments.refund.mutate({ ...refund, idempotencyKey: randomUUID() });
  await app.db.booking.updateMany({ data: { status: 'completed' } });

  const friend = await api.clients.create.mutate({ name: 'Cora Lim', source: `Referred by ${NAME}` });
  await api.clients.addNote.mutate({
    clientId: friend.id,
    body: `Shares a room with ${MENTION}. Vegetarian.`,
  });
  await api.enquiries.create.mutate({
    clientId: friend.id,
    destination: 'Seoul',
    notes: 'With Niña\nZamora',
  });
  await makeQuote(api, { clientId: friend.id, title: `Seoul with ${NAME}`, lines });
  await app.work();
  const mail = { audience: 'staff', subject: `About ${NAME}`, body: MENTION } as const;
  await queueEmail(app.ctx, { ...mail, to: 'ninap@example.com', clientId: id });
  await queueEmail(app.ctx, { ...mail, to: 'oldmail@example.com' });
  await queueEmail(app.ctx, { ...mail, to: 'hotel@example.com', cc: ['ninap@example.com'] });
  const list = { name: 'Hers', sortName: 'hers', filter: { search: NAME }, createdAt: app.clock.now() };
  await app.db.savedList.create({ data: { ...list, userId: admin.user.id } });
  return { ...admin, id, friend, invoice };
}

test('after an erasure the name is only on issued invoices, and nothing else of theirs is anywhere', async () => {
  const { api, id, friend, invoice } = await longHistory();
  const books = await trialBalance(app);
  expect(await placesHolding(app, ...NAMES, ...DETAILS)).toEqual(
    expect.arrayContaining([
      'Client.searchText',
      'CreditNote.reason',
      'Refund.reason',
      'Document.content',
      'Email.cc',
      'Enquiry.notes',
      'Event.data',
      'Notification.metadata',
      'files',
      'ImportChunk.sealed',
      'ImportRow.cells',
      'Payment.reference',
      'Traveller.passportNumber',
    ]),
  );
  const plan = await api.privacy.planErasure.query({ type: 'client', id });
  expect(plan.obstacles).toBeNull();
  expect(plan.goes.join()).toMatch(/1 traveller, 1 note, 1 email, 1 quote.*2 files and 1 merged duplicate/);
  expect(plan.stays.join()).toContain('1 issued invoice, with the name');

  await api.privacy.erase.mutate({ type: 'client', id });

  await vi.waitFor(async () => expect(await placesHolding(app, ...DETAILS)).toEqual([]));
  expect(await placesHolding(app, ...NAMES)).toEqual(['Invoice.billedName', 'InvoiceLine.description']);
  expect(await app.db.importRow.count({ where: { hash: { not: null } } })).toBe(0);
  expect(await app.db.paymentFile.count()).toBe(0);
  expect(await trialBalance(app)).toEqual(books);
  expect(await api.invoices.get.query({ id: invoice.id })).toMatchObject({
    billedName: NAME,
    status: 'paid',
  });
  const history = await api.clientOverview.timeline.query({ clientId: id, recordId: invoice.id });
  expect(history.items.map(({ type }) => type)).toContain('invoice.issued');
  expect((await api.bookings.get.query({ id: invoice.bookingId })).total).toBe(pesos(100_000));
  expect((await app.db.payment.findFirst({ where: { status: 'verified' } })).reference).toBe(
    'GCash [erased] [erased] 4471',
  );
  expect((await app.db.note.findFirst({ where: { clientId: friend.id } })).body).toBe(
    'Shares a room with [erased] ([erased], [erased], passport [erased]). Vegetarian.',
  );
  expect(await api.clients.whereabouts.query({ id })).toMatchObject({ state: 'erased' });
  expect(await app.db.event.count({ where: { type: 'client.erased', recordId: id } })).toBe(1);
});

test('a namesake and a relative keep what is theirs too, and the admin is told', async () => {
  const { api } = await app.as('admin');
  const { id } = await api.clients.create.mutate({ name: 'Ana Lim', phone: '0917 555 0142' });
  const namesake = await makeClient(api, 'Ana Lim Santos');
  await api.clients.create.mutate({ name: 'Ben Lim', phone: '0917 555 0142' });
  const body = 'Ana Lim Santos rang from 0917 555 0142';
  await api.clients.addNote.mutate({ clientId: namesake.id, body });

  expect((await api.privacy.planErasure.query({ type: 'client', id })).sharers).toEqual([
    expect.objectContaining({ name: 'Ana Lim Santos', shares: ['name'] }),
    expect.objectContaining({ name: 'Ben Lim', shares: ['phone'] }),
  ]);
  await api.privacy.erase.mutate({ type: 'client', id });
  expect(await app.db.note.findMany()).toMatchObject([{ body }]);
});

test('one traveller is erased once no booking is open, and their client stays', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api, 'Ramon Peñaflor');
  const { id } = await api.travellers.create.mutate({
    clientId,
    name: 'Bettina Peñaflor',
    passportNumber: PASSPORT,
  });
  await api.clients.addNote.mutate({
    clientId,
    body: `PENAFLOR/BETTINA, ${PASSPORT}, flies with Ramon Peñaflor`,
  });
  await api.quotes.accept.mutate({
    id: (await makeQuote(api, { clientId, title: 'For Bettina Peñaflor' })).id,
  });
  const erase = () => api.privacy.erase.mutate({ type: 'traveller', id });
  expect((await refusal(erase())).message).toContain('booking BK-27-0001 is open');

  await app.db.booking.updateMany({ data: { status: 'cancelled' } });
  await erase();
  expect(await placesHolding(app, 'bettina', PASSPORT)).toEqual([]);
  expect((await app.db.note.findFirst()).body).toBe('[erased], [erased], flies with Ramon Peñaflor');
});

test('the download holds their records and files, no costs and no other client, and is audited', async () => {
  const { request, id, user } = await longHistory();
  const response = await request({ url: clientDataPath(id) });
  expect(response.headers['content-disposition']).toContain('nina-penaflor-data-2027-03-01.zip');
  const zip = unzipSync(response.rawPayload);
  expect(Object.keys(zip)).toEqual([
    'summary.txt',
    'data.json',
    'files/1 .._scan.txt',
    'files/2 PAY-27-0002 proof.pdf',
  ]);

  const json = strFromU8(zip['data.json']);
  expect(JSON.parse(json)).toMatchObject({
    client: { name: NAME, email: 'ninap@example.com' },
    mergedRecords: [{ name: 'Niña Zamora' }],
    travellers: [{ passportNumber: PASSPORT }],
    notes: [{ body: 'Mrs Peñaflor wants an aisle seat' }],
    quotes: [{ options: [{ lines: [{ unitPrice: '₱50,000.00' }] }] }],
    invoices: [{ total: '₱100,000.00', dueDate: '2027-03-15', creditNotes: [{ total: '₱500.00' }] }],
    payments: [{ status: 'void' }, { invoices: ['INV-27-0001'], refunds: [{ amount: '₱500.00' }] }],
    emails: [{ to: ['ninap@example.com'] }],
    importedFrom: [{ row: 2 }],
  });
  expect(json).not.toMatch(/cost|commission|supplier|44,000|88,000|Cora/i);
  expect(strFromU8(zip['summary.txt'])).toContain(`    Passport number: ${PASSPORT}`);
  expect(await app.db.event.findMany({ where: { type: 'client.data_downloaded' } })).toMatchObject([
    { actorId: user.id, clientId: id },
  ]);
});

test('a trace is found however it was typed, and never inside another word, number or address', () => {
  const redact = redactor([
    ...nameTraces("Ma. Ana dela Cruz-O'Neil"),
    ...nameTraces('김 하늘'),
    ...emailTraces('ana@example.com'),
    ...phoneTraces('+639175550142'),
  ]);
  const hers = [
    'MA ANA DELA CRUZ O’NEIL',
    'Dela Cruz-ONeil, Ma. Ana',
    '김 하늘',
    '(0917) 555 0142',
    '+63 917 555 0142',
  ];
  for (const text of hers) expect(redact(text)).toMatch(/^\(?\[erased]$/);
  for (const text of ['joana@example.com', 'ana@example.com.ph', '09175550143', '191755501420', 'Ana'])
    expect(redact(text)).toBe(text);

  const word = fc.stringMatching(/^[A-Za-zÑñéßø][a-zñ'(+*?$\\[.]{0,8}[a-zñ]$/);
  fc.assert(
    fc.property(word, word, (given, surname) => {
      const name = `${given} ${surname}`;
      expect(redactor(nameTraces(name))(`1: ${name}; 2`)).toBe('1: [erased]; 2');
    }),
    { seed: 8, numRuns: 100 },
  );
});
