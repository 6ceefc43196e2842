import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE as dueDate,
  makeBooking,
  makeClient,
  makeInvoice,
  makeQuote,
  payment,
  pesos,
  TOUR,
  trialBalance,
} from '#tests/support/sales.ts';

const app = useApp();

test('a draft is not in the books; issuing it posts price, cost and commission, once', async () => {
  const { api } = await app.as('manager');
  const supplier = await api.suppliers.create.mutate({ name: 'Kyoto Inn' });
  const booking = await makeBooking(api, { lines: [{ ...TOUR, supplierId: supplier.id }] });
  const draft = await api.invoices.createFromBooking.mutate({ bookingId: booking.id, dueDate });
  expect(await trialBalance(app)).toEqual({});

  await Promise.all([1, 2, 3].map(() => api.invoices.issue.mutate(draft)));

  expect(await trialBalance(app)).toEqual({
    receivable: pesos(100_000),
    supplier_payable: -pesos(88_000),
    commission: -pesos(12_000),
  });
  expect(await app.db.journalLine.findFirst({ where: { account: 'supplier_payable' } })).toMatchObject({
    clientId: booking.clientId,
    supplierId: supplier.id,
    saleLineId: booking.lines[0]?.id,
  });
});

test('lines are rounded one by one, and paying the total settles it', async () => {
  const { api } = await app.as('manager');
  const line = { description: 'Guide', quantity: '1.5', unitPrice: 123_455 };

  const free = await makeInvoice(api, { lines: [{ ...line, discountPercent: '100' }] });
  expect(free).toMatchObject({ total: 0, balance: 0, status: 'paid' });

  const invoice = await makeInvoice(api, { lines: [line, line, line] });
  const { clientId } = invoice;
  for (const list of [api.quotes.list, api.bookings.list, api.invoices.list]) {
    expect((await list.query({ clientId })).items[0]?.total).toBe(555_549);
  }
  expect((await api.dashboard.summary.query()).money?.thisMonth.sales).toBe(555_549);
  await api.payments.record.mutate(payment(invoice, 555_549));
  expect(await api.invoices.get.query(invoice)).toMatchObject({ status: 'paid', balance: 0 });
});

test('twenty invoices made at once have twenty consecutive numbers', async () => {
  const { api } = await app.as('accountant', 'staff');
  const { id: clientId } = await makeClient(api);
  const invoices = await Promise.all(
    Array.from({ length: 20 }, () => api.invoices.create.mutate({ clientId, dueDate, lines: [TOUR] })),
  );

  expect(invoices.map(({ number }) => number).sort()).toEqual(
    Array.from({ length: 20 }, (_, n) => `INV-27-${String(n + 1).padStart(4, '0')}`),
  );
});

test('invoicing a booking, again, and then its quote makes one invoice', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  const request = { bookingId: booking.id, dueDate };

  const answers = await Promise.all([1, 2, 3].map(() => api.invoices.createFromBooking.mutate(request)));
  await api.invoices.issue.mutate(answers[0]!);
  answers.push(await api.invoices.createFromQuote.mutate({ quoteId: booking.quote!.id, dueDate }));

  expect(answers.map(({ number }) => number)).toEqual(Array(4).fill('INV-27-0001'));
  expect(await app.db.invoice.count()).toBe(1);
});

test('invoicing an open quote books it, for someone who may record the yes', async () => {
  const manager = await app.as('manager');
  const accountant = await app.as('accountant');
  const request = { quoteId: (await makeQuote(manager.api)).id, dueDate };

  expect((await refusal(accountant.api.invoices.createFromQuote.mutate(request))).reason).toBe(
    'QUOTE_NOT_ACCEPTED',
  );
  expect((await manager.api.invoices.createFromQuote.mutate(request)).booking?.number).toBe('BK-27-0001');
});

test('an issued invoice keeps the client’s name and address as they were', async () => {
  const { api } = await app.as('manager');
  const { id } = await api.clients.create.mutate({ name: 'Ana Cruz', address: '1 Ayala Ave' });
  const invoice = await makeInvoice(api, { clientId: id });
  await api.clients.update.mutate({
    ...(await api.clients.get.query({ id })),
    name: 'Ana Reyes',
    address: null,
  });

  expect(await api.invoices.get.query(invoice)).toMatchObject({
    billedName: 'Ana Cruz',
    billedAddress: '1 Ayala Ave',
  });
});

test('it is overdue from the Manila day after it is due, as a draft too', async () => {
  const { api } = await app.as('manager');
  const { clientId } = await makeInvoice(api);
  await api.invoices.create.mutate({ clientId, dueDate, lines: [TOUR] });

  await app.travelTo('2027-03-15T15:59:00Z');
  expect((await api.invoices.list.query({ status: 'overdue' })).total).toBe(0);
  await app.travelTo('2027-03-15T16:00:00Z');
  expect((await api.invoices.list.query({ status: 'overdue' })).items.map(({ overdue }) => overdue)).toEqual([
    true,
    true,
  ]);
});

test('voiding moves what was paid to the client’s credit, and the booking can be billed again', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const paid = await api.payments.record.mutate(payment(invoice, pesos(30_000)));

  await api.invoices.void.mutate({ id: invoice.id, reason: 'Wrong due date' });

  expect(await trialBalance(app)).toEqual({ cash: pesos(30_000), client_credit: -pesos(30_000) });
  expect((await refusal(api.invoices.issue.mutate(invoice))).reason).toBe('WRONG_STATE');
  expect(
    (await api.invoices.createFromBooking.mutate({ bookingId: invoice.bookingId, dueDate })).number,
  ).toBe('INV-27-0002');
  await api.payments.void.mutate({ id: paid.id, reason: 'Bounced' });
  expect(await trialBalance(app)).toEqual({});
});

test('a sale in test mode is seen by its maker alone, and touches no number, book or payment', async () => {
  const tester = await app.as('manager');
  const { api } = await app.as('admin');
  const real = await makeInvoice(api);
  const before = [
    await trialBalance(app),
    await api.dashboard.summary.query(),
    await api.clientOverview.timeline.query(real),
  ];
  await app.db.user.update({ where: { id: tester.user.id }, data: { testMode: true } });

  const invoice = await makeInvoice(tester.api, { clientId: real.clientId });

  expect([invoice.number, invoice.booking?.number]).toEqual(['TEST-INV-2027-000001', 'TEST-BK-2027-000001']);
  expect((await tester.api.quotes.list.query()).items.map(({ number }) => number)).toEqual([
    'TEST-QT-2027-000001',
  ]);
  expect((await refusal(api.invoices.get.query(invoice))).reason).toBe('NOT_FOUND');
  for (const caller of [api, tester.api]) {
    expect((await refusal(caller.payments.record.mutate(payment(invoice, 1)))).reason).toBe('TEST_RECORD');
  }
  expect([
    await trialBalance(app),
    await api.dashboard.summary.query(),
    await api.clientOverview.timeline.query(real),
  ]).toEqual(before);
  expect((await makeInvoice(api)).number).toBe('INV-27-0002');
});

test('invoices in three currencies keep their pesos when a rate moves', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api);
  const setRate = (currency: string, rate: string) =>
    api.rates.set.mutate({ day: '2020-01-01', rates: { [currency]: rate } });
  await setRate('USD', '58.20');
  await setRate('JPY', '0.385');
  for (const [currency, unitPrice] of Object.entries({ PHP: pesos(10_000), USD: 125_000, JPY: 45_000 })) {
    const lines = [{ description: 'Tour', quantity: '1', unitPrice }];
    await api.invoices.issue.mutate({
      id: (await api.invoices.create.mutate({ clientId, currency, lines })).id,
    });
  }
  const totals = async () => [
    (await api.invoices.list.query({})).items.reduce((total, { baseTotal }) => total + baseTotal, 0),
    (await api.invoices.statement.query({ clientId, from: '2020-01-01', to: '2099-01-01' })).balance,
    (await trialBalance(app)).receivable,
  ];
  const expected = Array(3).fill(pesos(100_075));
  expect(await totals()).toEqual(expected);
  await setRate('USD', '60');
  expect(await totals()).toEqual(expected);
});
