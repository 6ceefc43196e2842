import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { reasonOf, settle } from '#tests/payables/acts.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, payment, pesos, TOUR, trialBalance } from '#tests/support/sales.ts';
import { asked, bill, change, deposit, draft, expectBooksToAgree, make, refund } from './acts.ts';

const app = useApp();
const FARES = {
  description: 'Manila to Paris',
  quantity: '5',
  unitPrice: pesos(60_000),
  unitCost: pesos(52_000),
};
const read = (api, { id }) => api.bookings.get.query({ id });
const refundsDue = async (api, { id }) => (await api.changes.open.query({ bookingId: id })).refunds;
const cancel = (booking, penalty = 0, fee = 0) => ({
  kind: 'cancel_booking',
  lines: [{ saleLineId: booking.lines[0].id, penalty: pesos(penalty) }],
  fee: pesos(fee),
});

test('one of five travellers cancels, after the client and the airline were paid', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api, { lines: [FARES] });
  const [line] = booking.lines;
  const travellerIds = [];
  for (const name of ['Ana', 'Ben', 'Cora', 'Dan', 'Eva'])
    travellerIds.push((await api.travellers.create.mutate({ clientId: booking.clientId, name })).id);
  await api.bookings.addTravellers.mutate({ bookingId: booking.id, travellerIds });
  const { travellers } = await read(api, booking);
  await api.payments.record.mutate(payment(await bill(api, booking), pesos(300_000)));
  await settle(api, line, pesos(260_000));

  const leaves = (at: number, penalty: number) => ({
    kind: 'cancel_traveller',
    travellerId: travellers[at].id,
    lines: [{ saleLineId: line.id, quantity: String(4 - at), penalty: pesos(penalty) }],
    fee: pesos(2000),
  });
  const preview = await change(api, booking, leaves(0, 15_000));
  expect(preview).toMatchObject({
    total: { to: pesos(257_000) },
    margin: { from: pesos(40_000), to: pesos(34_000) },
    billing: {
      creditNotes: [{ amount: pesos(60_000) }],
      invoice: { amount: pesos(17_000), balance: 0 },
      refunds: [{ amount: pesos(43_000) }],
    },
    suppliers: [{ penalty: pesos(15_000), refundDue: { to: pesos(37_000) } }],
  });
  const after = await read(api, booking);
  expect([after.balance, after.travellers.filter(({ cancelled }) => cancelled).length]).toEqual([0, 1]);

  expect(await api.payables.ofSale.query({ bookingId: booking.id })).toMatchObject([{ id: line.id }]);

  const [due] = await refundsDue(api, booking);
  await refund(api, due);
  await settle(api, line, pesos(37_000), { kind: 'refund' });
  expect(await refundsDue(api, booking)).toEqual([]);
  expect(await trialBalance(app)).toEqual({ cash: pesos(34_000), commission: -pesos(34_000) });
  expect((await api.reports.tax.query({ year: 2027 })).quarters[0]).toMatchObject({
    netCommission: pesos(34_000),
    due: pesos(2720),
  });

  expect(await reasonOf(change(api, booking, leaves(0, 0)))).toBe('WRONG_STATE');
  // The first penalty is no part of the next traveller's share.
  expect((await change(api, booking, leaves(1, 0))).suppliers[0].refundDue.to).toBe(pesos(52_000));
});

test('a booking with only a deposit is cancelled: charges are billed, the rest is due back, and its enquiry and tasks follow', async () => {
  const { api } = await app.as('manager');
  await api.checklists.create.mutate({
    name: 'Always',
    scope: 'every',
    items: [{ title: 'Send the vouchers', days: 5 }],
  });
  const booking = await makeBooking(api, { startDate: '2027-08-01', endDate: '2027-08-05' });
  await api.bookings.confirm.mutate({ id: booking.id });
  await app.work();
  await deposit(api, booking, pesos(30_000));

  const preview = await change(api, booking, cancel(booking, 8000, 1000));
  await app.work();
  expect(preview.enquiryLost).toBe(true);
  expect(await app.db.enquiry.findFirst()).toMatchObject({
    stage: 'lost',
    lostReason: 'Booking cancelled: Fell ill',
  });
  expect(preview.tasksCancelled.map(({ title }) => title)).toContain('Send the vouchers');
  expect(await app.db.task.count({ where: { status: 'cancelled' } })).toBe(preview.tasksCancelled.length);
  expect(await read(api, booking)).toMatchObject({ status: 'cancelled', total: pesos(9000), balance: 0 });
  expect(await trialBalance(app)).toEqual({
    cash: pesos(30_000),
    client_credit: -pesos(21_000),
    supplier_payable: -pesos(8000),
    commission: -pesos(1000),
  });
  expect(await reasonOf(change(api, booking, { kind: 'cancel_booking' }))).toBe('WRONG_STATE');

  const fee = (await read(api, booking)).lines.at(-1);
  await change(api, booking, { kind: 'cancel_line', lines: [{ saleLineId: fee.id }] });
  const [due] = await refundsDue(api, booking);
  expect(due.amount).toBe(pesos(22_000));
  await api.changes.keepAsCredit.mutate({ id: due.paymentId });
  expect(await refundsDue(api, booking)).toEqual([]);
});

test('a draft and the instalments follow, and an issued invoice is followed by another, to whoever was billed', async () => {
  const { api } = await app.as('manager');
  const plan = [
    { kind: 'percent', percent: '30', dueDate: '2027-04-01' },
    { kind: 'equal', dueDate: '2027-05-01' },
  ];
  const booking = await makeBooking(api, { plan });
  const saleLineId = booking.lines[0].id;
  const company = await makeClient(api, 'Abad Trading');
  const { id } = await draft(api, booking, { clientId: company.id });
  await change(api, booking, { lines: [{ saleLineId, quantity: '1' }], fee: pesos(500) });
  const parts = ({ instalments }) => instalments.map(({ amount }) => amount);
  for (const record of [await read(api, booking), await api.invoices.issue.mutate({ id })])
    expect(parts(record)).toEqual([pesos(30_000), pesos(20_500)]);

  const more = await change(api, booking, {
    lines: [{ saleLineId, quantity: '3', unitPrice: pesos(51_000) }],
  });
  expect(more.billing.invoice).toMatchObject({ billedTo: 'Abad Trading', amount: pesos(103_000) });
  expect(await trialBalance(app)).toEqual({
    receivable: pesos(153_500),
    supplier_payable: -pesos(132_000),
    commission: -pesos(21_500),
  });
});

test('a cancellation survives the voiding of its invoice, and its credit note cannot be voided alone', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  const invoice = await bill(api, booking);
  await change(api, booking, {
    lines: [{ saleLineId: booking.lines[0].id, quantity: '1', penalty: pesos(3000), charge: 0 }],
  });
  const note = await app.db.creditNote.findFirstOrThrow();
  expect(await reasonOf(api.invoices.voidCredit.mutate({ id: note.id, reason: 'No' }))).toBe(
    'CREDIT_FOLLOWS_CHANGE',
  );
  await api.invoices.void.mutate({ id: invoice.id, reason: 'Wrong name' });
  expect(await trialBalance(app)).toEqual({});
  await bill(api, booking);
  expect(await trialBalance(app)).toEqual({
    receivable: pesos(50_000),
    supplier_payable: -pesos(47_000),
    commission: -pesos(3000),
  });
});

test('a discount given by credit note is shared, and never given back twice', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  const invoice = await bill(api, booking);
  const lines = [{ invoiceLineId: invoice.lines[0].id, amount: pesos(10_000) }];
  await api.invoices.credit.mutate({ invoiceId: invoice.id, reason: 'Goodwill', idempotencyKey: 'a', lines });
  const half = await change(api, booking, { lines: [{ saleLineId: booking.lines[0].id, quantity: '1' }] });
  expect([half.balance.to, half.margin.to]).toEqual([pesos(45_000), pesos(1000)]);
  expect((await read(api, booking)).margin).toBe(pesos(1000));
  expect((await change(api, booking, cancel(booking, 0, 700))).balance.to).toBe(pesos(700));
  await expectBooksToAgree(app);
});

test('a preview keeps nothing, goes stale with the money, and is made once however often it is sent', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  const invoice = await bill(api, booking);
  const input = asked(booking, cancel(booking, 0, 2000));
  const traces = async () => [
    await app.db.event.count(),
    await app.db.journalLine.count(),
    await read(api, booking),
  ];
  const before = await traces();
  const stale = await api.changes.preview.mutate(input);
  expect(await traces()).toEqual(before);

  await api.payments.record.mutate(payment(invoice, pesos(100)));
  expect(await reasonOf(make(api, input, stale))).toBe('PREVIEW_OUTDATED');
  const fresh = await api.changes.preview.mutate(input);
  expect(await reasonOf(make(api, { ...input, fee: 1 }, fresh))).toBe('PREVIEW_OUTDATED');
  const key = randomUUID();
  await Promise.all([make(api, input, fresh, key), make(api, input, fresh, key)]);
  expect(await reasonOf(make(api, { ...input, fee: 1 }, fresh, key))).toBe('IDEMPOTENCY_CONFLICT');
  expect((await app.db.creditNote.findMany()).map(({ number }) => number)).toEqual(['CN-27-0001']);
  expect((await app.db.invoice.findMany({ orderBy: { id: 'asc' } })).map(({ number }) => number)).toEqual([
    'INV-27-0001',
    'INV-27-0002',
  ]);
});

test('an agent bills more on her own sale, and asks finance for a credit note', async () => {
  const [agent, other, accountant] = [
    await app.as('staff'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const booking = await makeBooking(agent.api);
  await bill(agent.api, booking);
  expect(await reasonOf(change(other.api, booking, { fee: 100 }))).toBe('CHANGE_NEEDS_FINANCE');
  await change(agent.api, booking, { fee: 100, add: [{ ...TOUR, quantity: '1' }] });

  const input = asked(booking, cancel(booking, 5000));
  const hers = await agent.api.changes.preview.mutate(input);
  expect([hers.needsFinance, 'billing' in hers, 'suppliers' in hers]).toEqual([true, true, false]);
  expect(await other.api.changes.preview.mutate(input)).not.toHaveProperty('billing');
  expect(await reasonOf(make(agent.api, input, hers))).toBe('CHANGE_NEEDS_FINANCE');
  expect(await reasonOf(accountant.api.changes.preview.mutate(input))).toBe('NOT_ALLOWED');

  await agent.api.changes.request.mutate(input);
  await agent.api.changes.request.mutate(input);
  expect(await reasonOf(agent.api.changes.request.mutate({ ...input, fee: 1 }))).toBe(
    'CHANGE_ALREADY_REQUESTED',
  );
  expect(await reasonOf(other.api.changes.drop.mutate({ bookingId: booking.id }))).toBe('NOT_ALLOWED');
  const { request } = await accountant.api.changes.open.query({ bookingId: booking.id });
  await change(accountant.api, booking, request.whole);
  expect((await read(agent.api, booking)).status).toBe('cancelled');
  const notices = await app.db.notification.findMany({ where: { type: 'booking' }, orderBy: { id: 'asc' } });
  expect(notices.map(({ userId, title }) => [userId, title])).toEqual([
    [accountant.user.id, 'Change to approve'],
    [agent.user.id, 'Change approved'],
  ]);

  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'costs:view' } });
  const next = await makeBooking((await app.as('manager')).api);
  expect(await agent.api.changes.preview.mutate(asked(next, { fee: 1 }))).not.toHaveProperty('margin');
  const recosted = { lines: [{ saleLineId: next.lines[0].id, unitCost: 1 }] };
  expect(await reasonOf(change(agent.api, next, recosted))).toBe('NOT_ALLOWED');
});

test('a test booking is cancelled without touching the books, and bad input names its field', async () => {
  const { api, user } = await app.as('manager');
  const real = await makeBooking(api);
  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  const booking = await makeBooking(api, {
    lines: [TOUR, { ...TOUR, kind: 'paid_direct', unitCost: undefined }],
  });
  const [tour, direct] = booking.lines.map(({ id }) => ({ saleLineId: id }));
  await bill(api, booking);

  for (const [field, details] of [
    ['lines', {}],
    ['travellerId', { kind: 'cancel_traveller' }],
    ['travellerId', { kind: 'cancel_traveller', travellerId: randomUUID() }],
    ['lines.1.saleLineId', { lines: [tour, tour] }],
    ['lines.0.saleLineId', { lines: [{ saleLineId: real.lines[0].id, quantity: '1' }] }],
    ['lines.0.penalty', { lines: [{ ...direct, penalty: 1 }] }],
    ['lines.0.quantity', { lines: [{ ...tour, quantity: '-1' }] }],
    ['lines.0.unitPrice', { lines: [{ ...direct, quantity: '999999', unitPrice: pesos(900_000_000) }] }],
    ['lines.0.unitPrice', { lines: [{ ...tour, quantity: '999999', unitPrice: pesos(900_000_000) }] }],
  ])
    expect(Object.keys((await refusal(change(api, booking, details))).fields), field).toEqual([field]);
  expect(await reasonOf(change(api, real, { fee: 1 }))).toBe('NOT_FOUND');

  await change(api, booking, cancel(booking, 5000, 100));
  expect(await read(api, booking)).toMatchObject({ status: 'cancelled', balance: pesos(5100) });
  expect([await app.db.journalLine.count(), await app.db.saleChange.count()]).toEqual([0, 0]);
  expect(await app.db.invoice.count({ where: { testUserId: null } })).toBe(0);
});
