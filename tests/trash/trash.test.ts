import { expect, test } from 'vitest';
import { csv } from '#tests/imports/files.ts';
import { importFile } from '#tests/imports/importing.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { DUE_DATE, makeClient, makeInvoice, makeQuote, payment, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

const inTrash = async (api, type) => (await api.trash.list.query({ type })).items.map(({ title }) => title);
const found = async (api, query) =>
  (await api.search.global.query({ query })).groups.flatMap(({ items }) => items).length;

test('a client takes their enquiries and open quotes along, and brings back only those', async () => {
  const { api } = await app.as('manager');
  const { id } = await makeClient(api);
  await makeQuote(api, { clientId: id, title: 'Kyoto' });
  const mistake = await makeQuote(api, { clientId: id, title: 'Mistake' });
  await api.quotes.trash.mutate({ id: mistake.id });
  const lists = async () => [
    (await api.quotes.list.query({})).total,
    (await api.enquiries.list.query({})).total,
  ];
  expect(await lists()).toEqual([1, 2]);

  await api.clients.trash.mutate({ id });
  expect(await lists()).toEqual([0, 0]);
  expect([await found(api, 'kyoto'), await found(api, 'munoz')]).toEqual([0, 0]);
  expect([await inTrash(api, 'client'), await inTrash(api, 'quote')]).toEqual([['María Muñoz'], []]);
  expect((await refusal(api.trash.restore.mutate({ type: 'quote', id: mistake.id }))).reason).toBe(
    'NOT_FOUND',
  );
  const late = app.db.traveller.create({ data: { clientId: id, name: 'Late', createdAt: app.clock.now() } });
  await expect(late).rejects.toThrow('client_is_gone');

  await api.trash.restore.mutate({ type: 'client', id });
  expect(await lists()).toEqual([1, 2]);
  expect(await inTrash(api, 'quote')).toEqual(['Mistake']);
});

test('travellers, enquiries and draft quotes are listed, searched and restored', async () => {
  const { api } = await app.as('manager');
  const { id: clientId } = await makeClient(api);
  const quote = await makeQuote(api, { clientId, title: 'Kyoto' });
  const [enquiry] = (await api.enquiries.list.query({})).items;
  const traveller = await api.travellers.create.mutate({ clientId, name: 'Bea Muñoz' });
  const worth = async () => (await api.enquiries.get.query({ id: enquiry.id })).quotedTotal;
  await api.quotes.trash.mutate({ id: quote.id });
  expect(await worth()).toBeNull();
  await api.enquiries.trash.mutate({ id: enquiry.id });
  await api.travellers.trash.mutate({ id: traveller.id });

  for (const [type, { id }] of Object.entries({ traveller, enquiry, quote })) {
    expect((await api.trash.list.query({ type, search: 'munoz' })).items).toMatchObject([{ id }]);
    expect((await api.trash.list.query({ type, search: 'nobody' })).total).toBe(0);
    await api.trash.restore.mutate({ type, id });
    expect(await inTrash(api, type)).toEqual([]);
  }
  expect(await worth()).toBe(quote.total);
  await api.quotes.accept.mutate({ id: quote.id });
  expect((await refusal(api.quotes.trash.mutate({ id: quote.id }))).message).toContain('is accepted');
});

test('a client with an open booking or balance is refused, with the reason', async () => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api);
  const { clientId: id } = invoice;
  await makeQuote(api, { clientId: id });
  const reason = async () => (await refusal(api.clients.trash.mutate({ id }))).message;
  expect(await reason()).toContain(
    `booking BK-27-0001 is open; invoice ${invoice.number} is not paid in full`,
  );
  expect((await api.quotes.list.query({})).total).toBe(2);

  await app.db.booking.updateMany({ data: { status: 'completed' } });
  await api.payments.record.mutate(payment(invoice, pesos(100_000)));
  const extra = await api.payments.record.mutate(payment(invoice, pesos(500), { allocations: [] }));
  expect(await reason()).toContain('they have ₱500.00 in credit');
  await api.payments.void.mutate({ id: extra.id, reason: 'Typed twice' });

  const cheque = await api.payments.record.mutate(payment(invoice, 100, { allocations: [], date: DUE_DATE }));
  const draft = await api.invoices.create.mutate({ clientId: id, dueDate: DUE_DATE, lines: [TOUR] });
  expect(await reason()).toContain(`${draft.number} is still in draft; payment ${cheque.number} is awaiting`);
  expect((await refusal(api.privacy.erase.mutate({ type: 'client', id }))).reason).toBe('OPEN_BUSINESS');
  await api.payments.reject.mutate({ id: cheque.id, reason: 'Bounced' });
  await api.invoices.void.mutate({ id: draft.id, reason: 'Not needed' });

  await api.clients.trash.mutate({ id });
  expect((await api.invoices.get.query({ id: invoice.id })).status).toBe('paid');
  await api.clientOverview.addRecordNote.mutate({
    record: { type: 'invoice', id: invoice.id },
    body: 'Filed',
  });
  const { items } = await api.clientOverview.timeline.query({ clientId: id, recordId: invoice.id });
  expect(items[0].detail).toBe('Filed');
});

test('an undone import’s clients are in the trash; merged and erased ones never are', async () => {
  const admin = await app.as('admin');
  const { api } = admin;
  const { id } = await importFile(app, admin, csv('Name,Email', 'Cora Lim,cora@example.com'));
  await api.imports.undo.mutate({ id });
  await app.work();
  const [kept, merged] = [await makeClient(api, 'Ana Uy'), await makeClient(api, 'Ana Uy')];
  await api.clients.merge.mutate({ keepId: kept.id, mergeId: merged.id });
  await api.privacy.erase.mutate({ type: 'client', id: kept.id });

  const { items } = await api.trash.list.query({ type: 'client' });
  expect(items).toMatchObject([{ title: 'Cora Lim' }]);
  for (const { id } of [kept, merged])
    expect((await refusal(api.trash.restore.mutate({ type: 'client', id }))).reason).toBe('NOT_FOUND');
  await api.trash.restore.mutate({ type: 'client', id: items[0].id });
  expect((await api.clients.list.query({})).items).toMatchObject([{ name: 'Cora Lim' }]);
});
