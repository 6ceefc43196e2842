import { expect, test } from 'vitest';
import { DOCUMENT_UPLOAD_PATH } from '#shared/features/documents.ts';
import { MODE_HEADER } from '#shared/shown-mode.ts';
import { uploadDocument } from '#tests/documents/files.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, makeQuote, payment, TOUR } from '#tests/support/sales.ts';

const app = useApp();

async function tester(role = 'manager' as const) {
  const person = await app.as(role);
  await person.api.testMode.set.mutate({ on: true });
  return person;
}

test('the switch is one person’s, in all their browsers, and is audited once', async () => {
  const [{ api, user }, colleague, guest] = [await tester(), await app.as('staff'), await app.as('guest')];
  await api.testMode.set.mutate({ on: true });
  const isOn = async ({ api }) => (await api.auth.me.query()).user.testMode;
  expect([await isOn(await app.signIn(user.email)), await isOn(colleague)]).toEqual([true, false]);
  expect(await app.db.event.count({ where: { type: 'user.test_mode_started' } })).toBe(1);
  expect((await refusal(guest.api.testMode.set.mutate({ on: true }))).reason).toBe('NOTHING_TO_TEST');

  await app.db.user.update({ where: { id: user.id }, data: { roles: ['guest'] } });
  await api.testMode.set.mutate({ on: false });
  expect(await isOn({ api })).toBe(false);
});

test('a form opened in one mode cannot be saved in the other', async () => {
  const { api, request } = await app.as('staff');
  const quote = { clientId: (await makeClient(api)).id, title: 'Cebu', lines: [TOUR] };
  const save = async (mode: string) => {
    const headers = { [MODE_HEADER]: mode };
    const { error, result } = (
      await request({ method: 'POST', url: '/trpc/quotes.create', headers, payload: quote })
    ).json();
    return error?.data.reason ?? result.data.number;
  };
  expect([await save('test'), await save('real')]).toEqual(['NOW_IN_REAL_MODE', 'QT-27-0001']);
  await api.testMode.set.mutate({ on: true });
  expect([await save('real'), await save('test')]).toEqual(['NOW_IN_TEST_MODE', 'TEST-QT-2027-000001']);

  const headers = { [MODE_HEADER]: 'real', 'content-type': 'application/octet-stream' };
  const upload = await request({
    method: 'POST',
    url: `${DOCUMENT_UPLOAD_PATH}?name=a.txt`,
    headers,
    payload: 'a',
  });
  expect([upload.statusCode, await app.db.quote.count(), await app.db.document.count()]).toEqual([409, 2, 0]);
});

test('clearing takes only one’s own, works in either mode, and restarts the numbers when nobody has any', async () => {
  const [ana, ben] = [await tester(), await tester()];
  await makeInvoice(ana.api);
  const bens = await makeQuote(ben.api);
  const turn = {
    userId: ana.user.id,
    type: 'chat',
    prompt: 'Hi',
    response: 'Hi',
    createdAt: app.clock.now(),
  } as const;
  await app.db.assistantTurn.createMany({ data: [true, false].map((testMode) => ({ ...turn, testMode })) });
  await ana.api.testMode.set.mutate({ on: false });
  const counts = { quotes: 1, contracts: 0, bookings: 1, invoices: 1, trips: 0 };
  expect([await ana.api.testMode.counts.query(), await ana.api.testMode.clear.mutate()]).toEqual([
    counts,
    counts,
  ]);

  expect(await app.db.assistantTurn.findMany({ where: { cleared: false } })).toMatchObject([
    { testMode: false },
  ]);
  expect((await ben.api.quotes.list.query()).items).toMatchObject([{ id: bens.id }]);
  expect((await makeQuote(ben.api)).number).toBe('TEST-QT-2027-000003');
  await ben.api.testMode.clear.mutate();
  expect((await makeQuote(ben.api)).number).toBe('TEST-QT-2027-000001');
});

test('a document never crosses between real and test, and real payments stay as they are', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  const invoice = await makeInvoice(api);
  const { clientId } = invoice;
  const paid = await api.payments.record.mutate(payment(invoice, 100));
  const real = await uploadDocument(manager, 'Visa.txt', 'Visa', { clientId });
  await api.testMode.set.mutate({ on: true });
  const { id: bookingId } = await makeBooking(api, { clientId });
  const practice = await uploadDocument(manager, 'Ticket.txt', 'Ticket', { bookingId });

  const refile = async ({ id, version }, bookingId) =>
    (await refusal(api.documents.update.mutate({ id, version, clientId, bookingId }))).fields.bookingId;
  expect(await refile(real, bookingId)).toContain('A real document');
  expect(await refile(practice, null)).toContain('A test document');
  expect((await refusal(api.payments.void.mutate({ id: paid.id, reason: 'Practice' }))).reason).toBe(
    'TEST_RECORD',
  );
});

test('flagged records follow a merge, are left out of a client’s data, and go with an erasure', async () => {
  const [maker, admin] = [await tester(), await app.as('admin')];
  const [kept, merged] = [await makeClient(admin.api, 'Luz Abad'), await makeClient(admin.api, 'Luz Abad')];
  const { id: bookingId } = await makeBooking(maker.api, { clientId: merged.id });
  await uploadDocument(maker, 'Rehearsal.txt', 'Ticket', { bookingId });
  await maker.api.invoices.create.mutate({ clientId: merged.id, dueDate: '2027-03-15', lines: [TOUR] });
  await admin.api.clients.merge.mutate({ keepId: kept.id, mergeId: merged.id });
  expect((await maker.api.bookings.get.query({ id: bookingId })).clientId).toBe(kept.id);

  const download = await admin.request({ url: `/files/clients/${kept.id}/data` });
  expect([download.statusCode, download.rawPayload.includes('Rehearsal')]).toEqual([200, false]);

  await admin.api.privacy.erase.mutate({ type: 'client', id: kept.id });
  await maker.api.testMode.clear.mutate();
  expect([await app.db.saleLine.count(), await app.db.storedFile.count()]).toEqual([0, 0]);
});
