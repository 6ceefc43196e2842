import { expect, test } from 'vitest';
import { detailText } from '#shared/features/audit.ts';
import { useApp } from '../support/app.ts';
import { refusal } from '../support/browser.ts';
import { makeClient, makeInvoice, makeQuote, payment, pesos, TOUR } from '../support/sales.ts';

const app = useApp();

const entries = async (api, filter = {}) => (await api.audit.list.query({ limit: 200, ...filter })).items;
const titles = async (api, filter) => (await entries(api, filter)).map(({ title }) => title);
async function latest(api, type: string) {
  const entry = (await entries(api)).find((each) => each.type === type);
  return entry.details.map(detailText);
}

test('a change is told with its person, its record and each field before and after', async () => {
  const [admin, agent] = [await app.as('admin'), await app.as('staff')];
  const { id, version } = await agent.api.clients.create.mutate({ name: 'Luz Abad', company: 'abad_co' });
  const changes = { company: 'Abad Tours', birthday: '--05-01', hotness: 'hot', ownerId: admin.user.id };
  await admin.api.clients.update.mutate({ id, version, ...changes });

  const [entry] = await entries(admin.api, { type: 'client' });
  expect(entry).toMatchObject({
    title: 'Client changed',
    at: '2027-03-01T02:00:00.000Z',
    person: { id: admin.user.id, name: 'Test admin' },
    record: { name: 'Luz Abad', url: `/clients/${id}` },
  });
  expect(entry.details.map(detailText).sort()).toEqual([
    'Birthday: none → May 01',
    'Company: abad_co → Abad Tours',
    'Hotness: Warm → Hot',
    'Owner: Test staff → Test admin',
  ]);
  expect(await admin.api.audit.get.query({ id: entry.id })).toEqual(entry);
  expect((await refusal(admin.api.audit.get.query({ id: '999999999' }))).httpStatus).toBe(404);
});

test('amounts are shown in the currency that they had at the time', async () => {
  const { api } = await app.as('admin');
  const quote = await makeQuote(api, {
    currency: 'JPY',
    exchangeRate: '0.4',
    lines: [{ ...TOUR, unitPrice: 45_000, unitCost: 0 }],
  });
  expect(await latest(api, 'quote.created')).toEqual(['Amount: JPY\u00a090,000']);

  const prices = { currency: 'USD', unitPrice: 12_500, costCurrency: 'JPY', unitCost: 9000 };
  const service = await api.services.create.mutate({ name: 'Transfer', ...prices });
  const { id, version } = await api.services.update.mutate({
    id: service.id,
    version: service.version,
    unitPrice: 13_000,
    unitCost: 9500,
  });
  expect(await latest(api, 'service.updated')).toEqual([
    'Unit cost: JPY\u00a09,000 → JPY\u00a09,500',
    'Unit price: USD\u00a0125.00 → USD\u00a0130.00',
  ]);
  await api.services.update.mutate({ id, version, currency: 'PHP', unitPrice: pesos(7000) });
  expect(await latest(api, 'service.updated')).toEqual([
    'Currency: USD → PHP',
    'Unit price: USD\u00a0130.00 → ₱7,000.00',
  ]);
  expect((await entries(api, { type: 'service' }))[1].details.map(detailText)).toContain(
    'Unit price: USD\u00a0125.00 → USD\u00a0130.00',
  );

  await api.rates.set.mutate({ day: '2027-02-01', rates: { USD: '58.20' } });
  await api.rates.set.mutate({ day: '2027-02-01', rates: { USD: '60' } });
  expect(await latest(api, 'rate.set')).toEqual(['Rate: 58.2 → 60', 'Day: Feb 01, 2027']);
  expect(await titles(api, { search: quote.number.toLowerCase() })).toEqual(['Quote created']);
});

test('it filters by person, type, record, name and Manila day', async () => {
  const [{ api }, agent] = [await app.as('admin'), await app.as('staff')];
  const invoice = await makeInvoice(api);
  await app.travelTo('2027-03-01T15:59:59.999Z');
  const luz = await makeClient(agent.api, 'Luz Abad');
  await app.travelTo('2027-03-01T16:00:00Z');
  await api.payments.record.mutate(payment(invoice, pesos(1250.5)));

  expect(await titles(api, { person: agent.user.id, type: 'client' })).toEqual(['Client created']);
  expect(await titles(api, { record: invoice.id })).toEqual(['Invoice issued', 'Invoice drafted']);
  expect(await titles(api, { record: luz.id })).toEqual(['Client created']);
  const ofClient = await titles(api, { record: invoice.clientId });
  expect(ofClient).toEqual(expect.arrayContaining(['Payment received', 'Invoice issued', 'Quote accepted']));
  expect(await titles(api, { search: 'munoz maria' })).toEqual(ofClient);
  expect(await titles(api, { search: '%' })).toEqual([]);
  expect((await entries(api, { to: '2027-03-01' }))[0].record.name).toBe('Luz Abad');
  const nextDay = await titles(api, { from: '2027-03-02', to: '2027-03-02' });
  expect(nextDay).toContain('Payment received');
  expect(nextDay).not.toContain('Client created');
  expect(await latest(api, 'payment.verified')).toEqual(['Amount: ₱1,250.50']);
  const backwards = await refusal(api.audit.list.query({ from: '2027-03-02', to: '2027-03-01' }));
  expect(backwards.fields).toEqual({ to: 'It is before the first day' });
});

test('pages cover every entry once, in either order, though all share one instant', async () => {
  const { api } = await app.as('admin');
  await makeInvoice(api);
  const all = (await entries(api)).map(({ id }) => id);
  expect(all).toHaveLength(await app.db.event.count());
  for (const order of ['desc', 'asc'] as const) {
    const read: string[] = [];
    let cursor: string | null = null;
    do {
      const page = await api.audit.list.query({ limit: 3, order, cursor });
      expect(page.total).toBe(all.length);
      read.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    } while (cursor);
    expect(read).toEqual(order === 'desc' ? all : all.toReversed());
  }
  expect((await refusal(api.audit.list.query({ cursor: 'soon' }))).fields.cursor).toContain('first page');
});

test('no passport number, secret or private title shows, and an erased client stays erased', async () => {
  const [{ api }, agent] = [await app.as('admin'), await app.as('staff')];
  const client = await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
  await api.clients.update.mutate({ id: client.id, version: client.version, email: 'abad@example.com' });
  const { id, version } = await api.travellers.create.mutate({
    clientId: client.id,
    name: 'Nilo Abad',
    passportNumber: 'P1234567A',
  });
  await api.travellers.update.mutate({ id, version, passportNumber: 'P7654321B' });
  await api.travellers.revealPassport.mutate({ id });
  await api.channels.saveSms.mutate({ version: 1, apiKey: 'f00dfeedf00dfeed', senderName: 'Lakbay' });
  const event = await agent.api.calendar.create.mutate({ title: 'Dentist', startDate: '2027-03-03' });
  await app.db.calendarEvent.update({ where: { id: event.id }, data: { isPrivate: true } });

  expect(await latest(api, 'traveller.updated')).toEqual(['Passport number: changed']);
  expect(await latest(api, 'settings.updated')).toContain('API key: changed');
  expect(await titles(api, { search: 'Dentist' })).toEqual([]);
  const before = JSON.stringify(await entries(api));
  expect(before).toContain('luz@example.com');
  expect(before).not.toMatch(/1234567A|7654321B|f00dfeed|Dentist/);

  await api.privacy.erase.mutate({ type: 'client', id: client.id });
  expect(JSON.stringify(await entries(api))).not.toMatch(/Luz|Nilo|Abad/i);
  expect((await entries(api, { record: client.id }))[0]).toMatchObject({
    title: 'Client erased',
    record: { name: 'Erased client', url: null },
  });
});

test('only an admin reads or exports it, and the export is itself on record', async () => {
  const [admin, developer] = [await app.as('admin'), await app.as('developer', 'manager')];
  await makeClient(admin.api, '=Luz Abad');
  const request = {
    method: 'POST',
    url: '/files/exports/audit-log',
    payload: { format: 'csv', filter: { type: 'client' } },
  } as const;
  expect((await refusal(developer.api.audit.list.query({}))).httpStatus).toBe(403);
  expect((await developer.request(request)).statusCode).toBe(403);

  const lines = (await admin.request(request)).body.trim().split('\r\n');
  expect(lines.slice(1)).toEqual([`"Mar 01, 2027",10:00,Test admin,Client created,Client,'=Luz Abad,,`]);
  expect(await latest(admin.api, 'export.made')).toContain('Rows: 1');
});
