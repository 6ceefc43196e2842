import { describe, expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, makeQuote, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

test('a quote totals its lines, and its margin counts each cost in its own currency', async () => {
  const { api } = await app.as('staff');
  const supplier = await api.suppliers.create.mutate({ name: 'Kyoto Inn' });
  const quote = await makeQuote(api, {
    lines: [
      { ...TOUR, discountPercent: '10' },
      {
        description: 'Ryokan',
        quantity: '1',
        unitPrice: pesos(20_000),
        unitCost: 45_000,
        costCurrency: 'JPY',
        costRate: '0.385',
        supplierId: supplier.id,
      },
      {
        description: 'Travel tax',
        kind: 'pass_through',
        quantity: '2',
        unitPrice: pesos(1_620),
        unitCost: 5,
      },
    ],
  });

  expect(quote).toMatchObject({
    number: 'QT-27-0001',
    status: 'draft',
    total: pesos(113_240),
    margin: pesos(2_000 + 2_675),
  });
  expect(quote.lines.map(({ baseCost }) => baseCost)).toEqual([pesos(88_000), pesos(17_325), pesos(3_240)]);
  expect(quote.lines[1]).toMatchObject({ supplier: { name: 'Kyoto Inn' }, costRate: '0.385' });
});

test('numbers restart with the Manila year, and grow past 9999', async () => {
  const { api } = await app.as('staff');
  await app.db.counter.create({ data: { series: 'QT', year: 2027, value: 9999 } });
  await app.travelTo('2027-12-31T15:59:00Z');
  expect((await makeQuote(api)).number).toBe('QT-27-10000');
  await app.travelTo('2027-12-31T16:01:00Z');
  expect((await makeQuote(api)).number).toBe('QT-28-0001');
});

test('a rate is frozen on the quote, and a missing one is an error, never 1', async () => {
  const { api } = await app.as('staff');
  expect((await refusal(makeQuote(api, { currency: 'USD' }))).fields.exchangeRate).toContain(
    'no USD rate for Mar 01, 2027',
  );
  expect(
    (await refusal(makeQuote(api, { lines: [{ ...TOUR, costCurrency: 'THB' }] }))).fields['lines.0.costRate'],
  ).toContain('THB');

  await app.db.exchangeRate.create({ data: { currency: 'USD', day: new Date('2027-02-01'), rate: '58.2' } });
  const { id, version, clientId, title } = await makeQuote(api, { currency: 'USD' });
  await app.db.exchangeRate.create({ data: { currency: 'USD', day: new Date('2027-03-01'), rate: '60' } });

  const saved = await api.quotes.update.mutate({
    id,
    version,
    clientId,
    title,
    lines: [{ ...TOUR, quantity: '1' }],
  });
  expect(saved).toMatchObject({
    number: 'QT-27-0001',
    currency: 'USD',
    exchangeRate: '58.2',
    baseTotal: pesos(2_910_000),
  });
});

test('a bad line is named, and a refused quote uses no number', async () => {
  const { api } = await app.as('staff');
  const { id: clientId } = await makeClient(api);
  const fieldsFor = async (line: object) =>
    (await refusal(makeQuote(api, { clientId, lines: [TOUR, { ...TOUR, ...line }] }))).fields;

  expect(await fieldsFor({ quantity: '0' })).toEqual({ 'lines.1.quantity': 'Enter more than zero' });
  expect(await fieldsFor({ discountPercent: '101' })).toHaveProperty(['lines.1.discountPercent']);
  expect(await fieldsFor({ supplierId: clientId })).toHaveProperty(['lines.1.supplierId']);
  expect((await fieldsFor({ quantity: '999999', unitPrice: 1e12 }))['lines.1.unitPrice']).toContain(
    '₱10,000,000,000.00',
  );
  expect(
    (await refusal(makeQuote(api, { startDate: '2027-04-10', endDate: '2027-04-09' }))).fields,
  ).toHaveProperty('endDate');
  expect((await makeQuote(api)).number).toBe('QT-27-0001');
});

describe('the client’s yes', () => {
  test('makes one booking with nothing retyped, however often it is recorded', async () => {
    const agent = await app.as('staff');
    const { api } = await app.as('manager');
    const trip = { destination: 'Kyoto', startDate: '2027-04-10', endDate: '2027-04-14' };
    const quote = await makeQuote(agent.api, trip);

    const answers = await Promise.all(Array.from({ length: 5 }, () => api.quotes.accept.mutate(quote)));

    const { items } = await api.bookings.list.query();
    expect(items).toMatchObject([
      {
        ...trip,
        number: 'BK-27-0001',
        status: 'pending',
        balance: quote.total,
        owner: { id: agent.user.id },
      },
    ]);
    expect(answers).toEqual(Array(5).fill({ bookingId: items[0]?.id }));
    expect(await api.quotes.get.query(quote)).toMatchObject({
      status: 'accepted',
      booking: { number: 'BK-27-0001' },
    });
    expect((await api.clients.get.query({ id: quote.clientId })).status).toBe('active');
  });

  test('ends editing and declining, and cannot follow a no', async () => {
    const { api } = await app.as('staff');
    const [accepted, declined] = [await makeQuote(api), await makeQuote(api)];
    const { bookingId } = await api.quotes.accept.mutate(accepted);
    await api.quotes.decline.mutate(declined);
    await api.bookings.confirm.mutate({ id: bookingId });

    expect((await refusal(api.quotes.update.mutate({ ...accepted, lines: [TOUR] }))).message).toContain(
      'is accepted',
    );
    expect((await refusal(api.quotes.decline.mutate(accepted))).reason).toBe('WRONG_STATE');
    expect((await refusal(api.quotes.accept.mutate(declined))).message).toContain('is declined');
    expect((await refusal(api.bookings.confirm.mutate({ id: bookingId }))).message).toContain('is confirmed');
  });
});

test('the second editor of a draft is told', async () => {
  const { api } = await app.as('staff');
  const quote = await makeQuote(api);
  await api.quotes.update.mutate({ ...quote, title: 'First', lines: [TOUR] });
  expect((await refusal(api.quotes.update.mutate({ ...quote, title: 'Second', lines: [TOUR] }))).reason).toBe(
    'STALE_VERSION',
  );
});

test('without the costs permission, no cost is in any reply, and a save keeps the hidden ones', async () => {
  const manager = await app.as('manager');
  const { api } = await app.as('staff');
  const invoice = await makeInvoice(api);
  const { id } = await makeQuote(manager.api);
  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'costs:view' } });

  const quote = await api.quotes.get.query({ id });
  const replies = [
    quote,
    await api.bookings.get.query({ id: invoice.bookingId }),
    await api.invoices.get.query(invoice),
  ];
  expect(JSON.stringify(replies)).not.toMatch(/cost|margin|\b(4400000|8800000|1200000)\b/i);

  await api.quotes.update.mutate({
    ...quote,
    lines: quote.lines.map((line) => ({ ...line, kind: 'standard', quantity: '3' })),
  });
  expect(await manager.api.quotes.get.query({ id })).toMatchObject({
    total: pesos(150_000),
    baseCost: pesos(132_000),
  });
  expect((await refusal(makeQuote(api))).reason).toBe('NOT_ALLOWED');
});

test('a list finds a quote by its own words and by its client’s, and filters by state', async () => {
  const { api } = await app.as('staff');
  await api.quotes.decline.mutate(await makeQuote(api));
  await makeQuote(api, { clientId: (await makeClient(api, 'Lito Abad')).id, title: 'Bohol weekend' });
  const numbers = async (input: object) =>
    (await api.quotes.list.query(input)).items.map(({ number }) => number);

  expect(await numbers({ search: 'munoz japan' })).toEqual(['QT-27-0001']);
  expect(await numbers({ search: 'qt-27-0002' })).toEqual(['QT-27-0002']);
  expect(await numbers({ status: 'open' })).toEqual(['QT-27-0002']);
});
