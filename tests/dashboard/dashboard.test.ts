import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { makeBooking, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

test('the figures come from the books, by Manila month, and agree with their lists', async () => {
  const { api } = await app.as('manager');
  await app.travelTo('2027-02-28T15:59:00Z');
  const february = await makeInvoice(api);
  await app.travelTo('2027-02-28T16:00:00Z');
  await makeInvoice(api, {
    lines: [{ description: 'Visa', quantity: '1', unitPrice: pesos(5_000), unitCost: pesos(3_500) }],
  });
  await api.payments.record.mutate(payment(february, pesos(40_000)));
  await makeQuote(api);
  await makeBooking(api, { startDate: '2027-04-19' });
  await makeBooking(api, { startDate: '2027-04-20' });
  await app.travelTo('2027-03-20T00:00:00Z');

  const { money, sales } = await api.dashboard.summary.query();

  expect(money).toMatchObject({
    lastMonth: {
      from: '2027-02-01',
      to: '2027-02-28',
      sales: pesos(100_000),
      netCommission: pesos(12_000),
      collected: 0,
    },
    thisMonth: { sales: pesos(5_000), netCommission: pesos(1_500), collected: pesos(40_000) },
    receivable: pesos(65_000),
    overdueInvoices: { count: 2, balance: pesos(65_000) },
  });
  expect(sales).toMatchObject({
    openQuotes: { count: 1, total: pesos(100_000) },
    unbilledBookings: 2,
    departures: { count: 1 },
  });
  expect((await api.invoices.list.query(money!.thisMonth)).items).toMatchObject([{ total: pesos(5_000) }]);
  expect((await api.bookings.list.query({ view: 'departing' })).items).toEqual(sales?.departures.next);
});

test('case 17: sales in three currencies keep their pesos when a rate moves', async () => {
  const { api } = await app.as('manager');
  const lines = (unitPrice: number) => [{ description: 'Tour', quantity: '1', unitPrice }];
  await makeInvoice(api, { lines: lines(pesos(10_000)) });
  await makeInvoice(api, { lines: lines(125_000), currency: 'USD', exchangeRate: '58.20' });
  await makeInvoice(api, { lines: lines(45_000), currency: 'JPY', exchangeRate: '0.385' });
  await app.db.exchangeRate.create({ data: { currency: 'USD', day: new Date('2027-03-01'), rate: '60' } });

  expect((await api.dashboard.summary.query()).money?.thisMonth.sales).toBe(pesos(100_075));
});

test('each role gets only its own parts, and an admin gets the first steps until they are done', async () => {
  const admin = await app.as('admin');
  expect((await admin.api.dashboard.summary.query()).firstSteps).toMatchObject({
    client: false,
    payment: false,
  });
  await admin.api.payments.record.mutate(payment(await makeInvoice(admin.api), 100));

  expect((await admin.api.dashboard.summary.query()).firstSteps).toBeNull();
  expect(await (await app.as('staff')).api.dashboard.summary.query()).toMatchObject({
    money: null,
    sales: { clients: 1 },
  });
  expect(await (await app.as('guest')).api.dashboard.summary.query()).toMatchObject({
    money: null,
    sales: null,
  });
});
