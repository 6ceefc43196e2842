import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatMoney } from '#shared/currency.ts';
import { manilaDay } from '#shared/days.ts';
import { makeContract, sendContract, signContract } from '#tests/contracts/contracts.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeInvoice, payment, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

const once = () => ({ idempotencyKey: randomUUID() });
const APRIL = { startDate: '2027-04-10', endDate: '2027-04-14' };

async function due(api: Api, kind: string) {
  const { items } = await api.deadlines.list.query({ kind });
  return items.map(({ action, dueAt, urgency, money }) =>
    [action, manilaDay(dueAt).slice(5), urgency, money && formatMoney(money.amount, money.currency)]
      .filter(Boolean)
      .join(', '),
  );
}

async function editLine(api: Api, bookingId: string, changes: object) {
  const [{ id, version }] = (await api.bookings.get.query({ id: bookingId })).lines;
  await api.bookings.updateLine.mutate({ id, version, ...changes });
  return id;
}

test('a line is listed until it is confirmed, and its ticketing limit, to the minute, until it is ticketed', async () => {
  const { api } = await app.as('staff');
  const ownFee = { description: 'Service fee', quantity: '1', unitPrice: pesos(500), unitCost: 0 };
  const { id } = await makeBooking(api, { ...APRIL, lines: [TOUR, ownFee] });
  expect(await due(api, 'unconfirmed_line')).toEqual([]);
  await app.travelTo('2027-03-10T16:00:00Z');
  expect(await due(api, 'unconfirmed_line')).toEqual(['Get it confirmed, 04-03, upcoming']);

  const lineId = await editLine(api, id, { ticketingLimit: '2027-03-12T00:30:00+08:00' });
  expect((await api.deadlines.list.query({})).items).toMatchObject([
    {
      kind: 'ticketing',
      dueAt: '2027-03-11T16:30:00.000Z',
      urgency: 'soon',
      to: `/bookings/${id}?line=${lineId}`,
    },
  ]);
  await app.travelTo('2027-03-10T16:30:00Z');
  await editLine(api, id, { status: 'confirmed' });
  expect(await due(api, 'ticketing')).toEqual(['Issue tickets, 03-12, critical']);
  await editLine(api, id, { status: 'ticketed' });
  expect((await api.deadlines.list.query({})).total).toBe(0);
});

test('passports and visas are listed until each problem is dealt with', async () => {
  const { api } = await app.as('staff');
  const { id: bookingId, clientId } = await makeBooking(api, APRIL);
  const luz = await api.travellers.create.mutate({
    clientId,
    name: 'Luz Peña',
    passportExpiry: '2027-10-13',
  });
  await api.bookings.addTravellers.mutate({ bookingId, travellerIds: [luz.id] });
  const { id } = await app.db.bookingTraveller.findFirstOrThrow({ where: { travellerId: luz.id } });
  const track = (changes: object) => api.bookings.trackTraveller.mutate({ id, ...changes });

  expect(await due(api, 'passport')).toEqual(['Renew a short passport, 02-24, overdue']);
  expect((await api.deadlines.list.query({ search: 'pena' })).total).toBe(2);
  await api.travellers.update.mutate({ id: luz.id, version: 1, passportExpiry: '2027-10-14' });
  expect(await due(api, 'passport')).toEqual(['Get passport details, 03-27, upcoming']);
  const details = { birthDate: '1990-05-01', nationality: 'Filipino', passportNumber: 'P1234567A' };
  await api.travellers.update.mutate({ id: luz.id, version: 2, ...details });
  expect(await due(api, 'passport')).toEqual([]);

  expect(await due(api, 'visa')).toEqual(['Check if a visa is needed, 03-11, upcoming']);
  await track({ visaStatus: 'applied', passportLocation: 'embassy' });
  expect(await due(api, 'visa')).toEqual(['Follow up the visa, 04-03, upcoming']);
  await app.travelTo('2027-04-07T02:00:00Z');
  expect(await due(api, 'passport')).toEqual(['Collect from the embassy, 04-08, critical']);
  await track({ visaStatus: 'approved', passportLocation: 'client' });
  expect([await due(api, 'visa'), await due(api, 'passport')]).toEqual([[], []]);
});

test('a contract is listed while it waits, and while a departing booking has no other', async () => {
  const { api } = await app.as('staff');
  const { id: bookingId, clientId } = await makeBooking(api, { startDate: '2027-03-25' });
  await makeContract(api, { clientId, bookingId });
  expect(await due(api, 'contract')).toEqual(['Send the contract, 03-18, upcoming']);
  await sendContract(api, { clientId, bookingId, daysToSign: 2 });
  expect(await due(api, 'contract')).toEqual(['Get a signature, 03-03, soon']);
  await app.travelTo('2027-03-04T02:00:00Z');
  expect(await due(api, 'contract')).toEqual(['Replace an expired contract, 03-03, overdue']);
  await signContract(api, { clientId, bookingId });
  expect(await due(api, 'contract')).toEqual([]);
});

test('instalments are listed with what is due, before and after the invoice, until they are paid', async () => {
  const { api } = await app.as('manager');
  const plan = [
    { kind: 'percent', percent: '30', dueDate: '2027-03-05' },
    { kind: 'percent', percent: '30', dueDate: '2027-03-10' },
    { kind: 'equal', dueDate: '2027-04-05' },
  ];
  const { id: bookingId, clientId } = await makeBooking(api, { ...APRIL, plan });
  const deposit = (amount: number) =>
    api.payments.record.mutate({ clientId, bookingId, amount, method: 'cash', ...once() });
  await deposit(pesos(10_000));
  expect(await due(api, 'instalment')).toEqual(['Collect an instalment, 03-05, upcoming, ₱20,000.00']);
  await deposit(pesos(20_000));
  expect(await due(api, 'instalment')).toEqual(['Collect an instalment, 03-10, upcoming, ₱30,000.00']);

  const invoice = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: '2027-04-05' });
  expect(await due(api, 'instalment')).toEqual(['Issue the invoice, 03-05, upcoming']);
  await api.invoices.issue.mutate({ id: invoice.id });
  await app.travelTo('2027-03-10T15:59:59Z');
  expect(await due(api, 'instalment')).toEqual(['Collect a payment, 03-10, soon, ₱30,000.00']);
  await app.travelTo('2027-04-05T16:00:00Z');
  expect(await due(api, 'instalment')).toEqual(['Collect a payment, 03-10, overdue, ₱70,000.00']);
  await api.payments.record.mutate(payment(invoice, pesos(70_000)));
  expect(await due(api, 'instalment')).toEqual([]);
});

test('a supplier payment, a waiting cancellation and the refunds both ways go as each is settled', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, APRIL);
  const { bookingId } = invoice;
  const paid = await api.payments.record.mutate(payment(invoice, pesos(100_000)));
  const saleLineId = await editLine(api, bookingId, { supplierDueDate: '2027-03-03' });
  const [{ id: cashAccountId }] = await api.cashAccounts.list.query();
  const settle = (kind: string, amount: number) =>
    api.supplierPayments.record.mutate({ kind, cashAccountId, shares: [{ saleLineId, amount }], ...once() });
  expect(await due(api, 'supplier_payment')).toEqual(['Pay the supplier, 03-03, soon, ₱88,000.00']);
  await settle('payment', pesos(88_000));
  expect(await due(api, 'supplier_payment')).toEqual([]);

  const change = {
    bookingId,
    kind: 'cancel_booking',
    reason: 'Ill',
    lines: [{ saleLineId, penalty: pesos(8_000) }],
  };
  await (await app.as('staff')).api.changes.request.mutate(change);
  expect(await due(api, 'change_request')).toEqual(['Decide on a change, 03-02, soon']);
  const { fingerprint } = await api.changes.preview.mutate(change);
  await api.changes.make.mutate({ ...change, fingerprint, ...once() });
  expect(await due(api, 'client_refund')).toEqual(['Refund the client, 03-15, upcoming, ₱92,000.00']);
  await app.travelTo('2027-06-01T02:00:00Z');
  expect(await due(api, 'supplier_claim')).toEqual([
    expect.stringMatching(/^Claim a refund, .*, overdue, ₱80,000.00/),
  ]);
  await settle('refund', pesos(80_000));
  await api.payments.refund.mutate({
    paymentId: paid.id,
    amount: pesos(92_000),
    reason: 'Cancelled',
    ...once(),
  });
  expect((await api.deadlines.list.query({})).items).toEqual([]);
});

test('the list pages from the most urgent, keeps money to finance, and the dashboard says nothing twice', async () => {
  const [manager, agent, accountant] = [
    await app.as('manager'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const invoice = await makeInvoice(manager.api, APRIL);
  await editLine(manager.api, invoice.bookingId, { supplierDueDate: '2027-03-21' });
  const own = await makeBooking(agent.api, { ...APRIL, lines: [{ ...TOUR, unitCost: undefined }] });
  await editLine(agent.api, own.id, { ticketingLimit: '2027-03-20T18:00:00+08:00' });
  await agent.api.tasks.create.mutate({ title: 'Call the hotel', dueDate: '2027-03-19' });
  await app.travelTo('2027-03-20T02:00:00Z');

  const kinds = ({ items }) => items.map(({ kind }) => kind);
  const first = await manager.api.deadlines.list.query({ limit: 3 });
  const rest = await manager.api.deadlines.list.query({ limit: 3, cursor: first.nextCursor });
  expect([kinds(first), kinds(rest), rest.total, rest.nextCursor]).toEqual([
    ['ticketing', 'instalment', 'supplier_payment'],
    ['unconfirmed_line'],
    4,
    null,
  ]);
  expect((await refusal(manager.api.deadlines.list.query({ cursor: 'x' }))).reason).toBe('INVALID_INPUT');
  expect(kinds(await accountant.api.deadlines.list.query({ urgency: 'overdue' }))).toEqual(['instalment']);
  expect(kinds(await agent.api.deadlines.list.query({}))).toEqual(['ticketing', 'unconfirmed_line']);
  expect(kinds(await agent.api.deadlines.list.query({ kind: 'instalment' }))).toEqual([]);
  expect(kinds(await agent.api.deadlines.list.query({ ownerId: agent.user.id }))).toEqual(['ticketing']);
  expect(kinds(await manager.api.deadlines.list.query({ search: '%' }))).toEqual([]);

  const managers = await manager.api.dashboard.summary.query();
  expect(kinds(managers.deadlines)).toEqual(['ticketing', 'unconfirmed_line']);
  expect(kinds({ items: managers.matters })).toEqual(
    expect.arrayContaining(['overdue_invoices', 'suppliers_to_pay']),
  );
  const agents = await agent.api.dashboard.summary.query();
  expect([kinds(agents.deadlines), agents.tasks.overdue]).toEqual([['ticketing'], 1]);
  expect(await accountant.api.dashboard.summary.query()).toMatchObject({
    tasks: null,
    deadlines: { total: 0 },
  });

  await app.db.user.update({ where: { id: manager.user.id }, data: { testMode: true } });
  expect((await manager.api.deadlines.list.query({})).total).toBe(0);
});
