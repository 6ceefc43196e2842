import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { DUE_DATE, makeClient, makeInvoice, payment, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

async function titles(api: Api, query: string) {
  const { groups } = await api.search.global.query({ query });
  return Object.fromEntries(groups.map(({ type, items }) => [type, items.map(({ title }) => title)]));
}

test('case, accents and word order are ignored, punctuation is literal, and a phone is found as typed', async () => {
  const { api } = await app.as('staff');
  await api.clients.create.mutate({
    name: 'María Muñoz',
    phone: '+639175550142',
    email: 'mm@isla.example',
    company: 'Peña Freight',
  });
  for (const name of ['Ben Reyes, Jr.', 'Ben Reyes', '50% Tours', '500 Tours', 'a_b', 'axb'])
    await makeClient(api, name);

  for (const query of [
    'munoz',
    'MUÑOZ',
    'muñoz maria',
    '0917 555',
    '917-555-0142',
    'isla.example',
    'pena freight',
  ]) {
    expect(await titles(api, query), query).toEqual({ clients: ['María Muñoz'] });
  }
  const { groups } = await api.search.global.query({ query: 'munoz' });
  expect(groups[0]?.items[0]?.subtitle).toBe('Peña Freight · mm@isla.example · +63 917 555 0142');
  expect(await titles(api, 'Reyes, Jr.')).toEqual({ clients: ['Ben Reyes, Jr.'] });
  expect(await titles(api, '50%')).toEqual({ clients: ['50% Tours'] });
  expect(await titles(api, 'a_b')).toEqual({ clients: ['a_b'] });
  for (const query of ['%%', "' OR 1=1 --", '\\\\', 'm', ' m '])
    expect(await titles(api, query), query).toEqual({});
});

test('the exact match leads, then prefixes, then later words, however many others match; ten at most', async () => {
  const { api } = await app.as('staff');
  for (let n = 10; n < 22; n++) await makeClient(api, `Adeluz ${n}`);
  for (const name of ['Ana Luz', 'Luzviminda Cruz', 'Luz']) await makeClient(api, name);

  const { clients } = await titles(api, 'luz');
  expect(clients?.slice(0, 4)).toEqual(['Luz', 'Luzviminda Cruz', 'Ana Luz', 'Adeluz 10']);
  expect(clients).toHaveLength(10);
});

test('each type is found by its own fields and its client’s, and leads to the record itself', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, { destination: 'Kyōto' });
  const paid = await api.payments.record.mutate(
    payment(invoice, pesos(500), { reference: 'BPI-7781', description: 'Deposit' }),
  );

  expect(Object.keys(await titles(api, 'munoz'))).toEqual([
    'clients',
    'enquiries',
    'quotes',
    'bookings',
    'invoices',
    'payments',
  ]);
  expect(await titles(api, 'kyoto')).toEqual({
    enquiries: ['Kyōto'],
    quotes: ['QT-27-0001'],
    bookings: ['BK-27-0001'],
  });
  expect(await titles(api, 'deposit bpi-7781')).toEqual({ payments: [paid.number] });
  expect((await api.search.global.query({ query: 'inv-27-0001' })).groups).toMatchObject([
    { type: 'invoices', items: [{ id: invoice.id, url: `/invoices/${invoice.id}` }] },
  ]);
});

test('an invoice is found by the client’s order reference', async () => {
  const { api } = await app.as('manager');
  const { id: clientId } = await makeClient(api);
  const { number } = await api.invoices.create.mutate({
    clientId,
    dueDate: DUE_DATE,
    lines: [TOUR],
    orderReference: 'PO-88217',
  });
  expect(await titles(api, 'po-88217')).toEqual({ invoices: [number] });
});

test('without finance or the booking, no invoice or payment shows in search, timeline or dashboard', async () => {
  const [owner, { api }, guest] = [await app.as('staff'), await app.as('staff'), await app.as('guest')];
  const invoice = await makeInvoice(owner.api);
  const books = (await app.as('accountant')).api;
  const paid = await books.payments.record.mutate(payment(invoice, 1_234_567, { reference: 'BPI 77120' }));
  const refund = { paymentId: paid.id, amount: 765_432, reason: 'Dropped a night', creditNote: true };
  await books.payments.refund.mutate({ ...refund, idempotencyKey: randomUUID() });
  const { version } = await books.invoices.get.query({ id: invoice.id });
  await books.invoices.register.mutate({ id: invoice.id, version, registeredNumber: 'SI 55031' });
  const [note, { number: refundNumber }] = [
    await app.db.creditNote.findFirst(),
    await app.db.refund.findFirst(),
  ];

  const finds = {
    [note.number]: { creditNotes: [note.number] },
    [refundNumber]: { refunds: [refundNumber] },
    '77120': { payments: [paid.number] },
    '55031': { invoices: [invoice.number] },
  };
  for (const [query, hits] of Object.entries(finds)) {
    expect([await titles(books, query), await titles(owner.api, query)]).toEqual([hits, hits]);
    expect(await titles(api, query)).toEqual({});
  }
  const history = await books.clientOverview.timeline.query({
    clientId: invoice.clientId,
    recordId: paid.id,
  });
  expect(history.items[0]).toMatchObject({
    title: `Refund ${refundNumber} paid`,
    url: `/payments/${paid.id}`,
  });
  const ownersView = await owner.api.clientOverview.timeline.query(invoice);
  expect(ownersView.items.map(({ title }) => title)).toContain(`Credit note ${note.number} issued`);

  expect(await titles(owner.api, invoice.number)).toEqual({ invoices: [invoice.number] });
  expect(await titles(api, invoice.number)).toEqual({});
  expect(await titles(guest.api, 'munoz')).toEqual({});

  const seen = [
    await api.search.global.query({ query: 'munoz' }),
    await api.clientOverview.timeline.query(invoice),
    await api.clientOverview.summary.query(invoice),
    await api.dashboard.summary.query(),
  ];
  expect(JSON.stringify(seen)).toContain('BK-27-0001');
  expect(JSON.stringify(seen)).not.toMatch(
    /INV-|PAY-|1234567|12,345|765432|7,654|Dropped|Refund|Credit note/,
  );
  expect((await refusal(api.invoices.list.query())).httpStatus).toBe(403);
});
