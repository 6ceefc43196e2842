import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { correct } from '#tests/payables/acts.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE,
  makeBooking,
  makeClient,
  makeInvoice,
  payment,
  pesos,
  trialBalance,
} from '#tests/support/sales.ts';

const app = useApp();

const once = () => ({ idempotencyKey: randomUUID() });
const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;

async function start() {
  const { api } = await app.as('manager');
  await api.opening.setStartDay.mutate({ startDay: '2027-02-01', version: 1 });
  const { id: clientId } = await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Kyoto Ground' });
  const [{ id: cashAccountId }] = await api.cashAccounts.list.query();
  const dated = { issueDate: '2026-12-10', dueDate: '2027-01-10' };

  const add = {
    account: (more = {}) =>
      api.opening.addAccount.mutate({ ...once(), cashAccountId, amount: pesos(200_000), ...more }),
    invoice: (more = {}) =>
      api.opening.addInvoice.mutate({
        ...once(),
        ...dated,
        clientId,
        number: 'SOA 1042',
        description: 'Bohol',
        amount: pesos(30_000),
        ...more,
      }),
    deposit: (more = {}) =>
      api.opening.addDeposit.mutate({
        ...once(),
        clientId,
        date: '2027-01-20',
        method: 'cash',
        amount: pesos(10_000),
        ...more,
      }),
    payable: (more = {}) =>
      api.opening.addPayable.mutate({
        ...once(),
        supplierId,
        description: 'Coach',
        dueDate: '2027-03-10',
        amount: 100_000,
        currency: 'JPY',
        exchangeRate: '0.4',
        ...more,
      }),
  };
  const paySupplier = (saleLineId: string, amount: number, more = {}) =>
    api.supplierPayments.record.mutate({
      ...once(),
      cashAccountId,
      exchangeRate: '0.4',
      shares: [{ saleLineId, amount }],
      ...more,
    });
  return { api, clientId, add, paySupplier };
}

const moneyOf = async (api: Api, clientId: string) =>
  (await api.clientOverview.summary.query({ clientId })).money;

async function expectNoSale() {
  const where = { OR: [{ account: 'commission' }, { kind: { in: ['invoice_issued', 'credit_note'] } }] };
  expect(await app.db.journalLine.count({ where })).toBe(0);
  const { _sum } = await app.db.saleChange.aggregate({ _sum: { earned: true } });
  expect(Number(_sum.earned)).toBe(0);
}

test('each balance stands against equity before the start, and makes no sale, collection or reminder', async () => {
  const { api, clientId, add } = await start();
  await add.account();
  const invoice = await add.invoice({ amount: 50_000, currency: 'USD', exchangeRate: '58' });
  await add.deposit();
  await add.payable();

  expect(await trialBalance(app)).toEqual({
    cash: pesos(200_000),
    receivable: pesos(29_000),
    client_credit: -pesos(10_000),
    supplier_payable: -pesos(40_000),
    owner_equity: -pesos(179_000),
  });
  expect((await api.opening.summary.query()).equity).toBe(pesos(179_000));
  const entries = await app.db.journalEntry.findMany();
  expect(entries.map(({ kind, day }) => [kind, day < new Date('2027-02-01')])).toEqual(
    Array(4).fill(['opening', true]),
  );
  expect(await api.invoices.get.query({ id: invoice.recordId })).toMatchObject({
    number: 'SOA 1042',
    issueDate: '2026-12-10',
    dueDate: '2027-01-10',
    currency: 'USD',
    balance: 50_000,
    overdue: true,
  });
  expect((await api.clients.list.query({ list: 'overdue_balance' })).total).toBe(1);
  await expectNoSale();

  await app.work();
  await app.travelTo('2027-03-20T02:00:00Z');
  await app.work();
  // Whatever follows a sale or a collection starts from one of these.
  const type = { in: ['invoice.issued', 'payment.verified', 'client.activated'] };
  expect(await app.db.event.count({ where: { type } })).toBe(0);
  expect([
    await app.db.email.count({ where: { clientId } }),
    await app.db.notification.count({ where: { clientId } }),
  ]).toEqual([0, 0]);
  expect((await app.db.client.findUnique({ where: { id: clientId } })).netPaid).toBe(BigInt(pesos(10_000)));
});

test('they are paid, applied, credited and refunded like any other, and still earn nothing', async () => {
  const { api, clientId, add, paySupplier } = await start();
  const [{ recordId: invoiceId }, deposit, payable] = [
    await add.invoice(),
    await add.deposit(),
    await add.payable(),
  ];

  await api.payments.applyCredit.mutate({ ...once(), invoiceId, amount: pesos(6_000) });
  await api.payments.refund.mutate({
    ...once(),
    paymentId: deposit.recordId,
    amount: pesos(4_000),
    reason: 'Asked',
  });
  const [{ id: invoiceLineId }] = (await api.invoices.get.query({ id: invoiceId })).lines;
  await api.invoices.credit.mutate({
    ...once(),
    invoiceId,
    reason: 'Goodwill',
    lines: [{ invoiceLineId, amount: pesos(1_000) }],
  });
  await api.payments.record.mutate(payment({ id: invoiceId, clientId }, pesos(23_000)));
  expect((await api.payables.list.query()).total).toBe(1);
  await paySupplier(payable.recordId, 100_000);

  expect((await api.invoices.get.query({ id: invoiceId })).status).toBe('paid');
  expect((await api.payables.list.query()).total).toBe(0);
  expect(await trialBalance(app)).toEqual({ cash: -pesos(21_000), owner_equity: pesos(21_000) });
  expect(await moneyOf(api, clientId)).toEqual({
    lifetimeValue: pesos(29_000),
    balance: 0,
    credit: 0,
    deposits: 0,
  });
  await expectNoSale();
});

test('a deposit for a booking is applied when that is invoiced', async () => {
  const { api, clientId, add } = await start();
  const { id: bookingId } = await makeBooking(api, { clientId });
  await add.deposit({ bookingId });
  expect(await moneyOf(api, clientId)).toMatchObject({ credit: 0, deposits: pesos(10_000) });

  const draft = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: DUE_DATE });
  expect((await api.invoices.issue.mutate({ id: draft.id })).balance).toBe(pesos(90_000));
  expect(await moneyOf(api, clientId)).toMatchObject({ balance: pesos(90_000), deposits: 0 });
});

test('a mistake is taken back whole, and entered afresh under the same number', async () => {
  const { api, add, paySupplier } = await start();
  const all = [
    await add.account({ amount: -500 }),
    await add.invoice(),
    await add.deposit(),
    await add.payable(),
  ];
  const move = () => api.opening.setStartDay.mutate({ startDay: '2027-01-25', version: 2 });
  expect(await reasonOf(move())).toBe('START_DAY_IN_USE');

  const paid = await paySupplier(all[3].recordId, 1000);
  expect(await reasonOf(api.opening.takeBack.mutate(all[3]))).toBe('OPENING_IN_USE');
  await api.supplierPayments.void.mutate({ id: paid.id, reason: 'Wrong line' });
  const { id, version } = await api.payables.get.query({ id: all[3].recordId });
  await api.payables.correct.mutate({ id, version, cost: 90_000, reason: 'Their statement says so' });
  await expectNoSale();
  await api.invoices.void.mutate({ id: all[1].recordId, reason: 'Voided on its own page' });
  expect(await reasonOf(api.opening.takeBack.mutate(all[1]))).toBe('WRONG_STATE');
  for (const { id } of [all[0], all[2], all[3]]) await api.opening.takeBack.mutate({ id });

  expect(await trialBalance(app)).toEqual({});
  expect((await api.payables.list.query()).total).toBe(0);
  expect((await api.opening.list.query({ kind: 'invoice' })).total).toBe(0);
  await move();
  await add.account();
  await api.opening.takeBack.mutate(await add.invoice());
  await add.invoice({ amount: pesos(3_000) });
  const numbers = (await app.db.invoice.findMany({ orderBy: { id: 'asc' } })).map(({ number }) => number);
  expect(numbers).toEqual(['SOA 1042 (void 1)', 'SOA 1042 (void 2)', 'SOA 1042']);
  expect((await api.opening.summary.query()).equity).toBe(pesos(203_000));
});

test('a payable that was paid, corrected and refunded, and an invoice that was paid and credited, leave nothing behind', async () => {
  const { api, clientId, add, paySupplier } = await start();
  const [invoice, payable] = [await add.invoice(), await add.payable()];
  await paySupplier(payable.recordId, 100_000);
  await correct(api, { id: payable.recordId }, { cost: 0 });
  await paySupplier(payable.recordId, 100_000, { kind: 'refund' });

  const { id, lines, margin } = await api.invoices.get.query({ id: invoice.recordId });
  expect(margin).toBeUndefined();
  await api.payments.record.mutate(payment({ id, clientId }, pesos(29_500)));
  const note = await api.invoices.credit.mutate({
    ...once(),
    invoiceId: id,
    reason: 'Goodwill',
    lines: [{ invoiceLineId: lines[0].id, amount: pesos(1_000) }],
  });
  const period = { from: '2027-01-01', to: '2027-03-31' };
  expect((await api.invoices.statement.query({ clientId, ...period })).rows).toMatchObject([
    { label: 'Opening balance', number: 'SOA 1042' },
    { label: 'Payment' },
    { label: 'Credit note', number: note.number, balance: -pesos(500) },
  ]);
  const totalsOf = async (id: string) => (await api.reports.run.query({ id, ...period })).totals;
  expect(await totalsOf('sales-by-month')).toMatchObject({ sales: 0, netCommission: 0 });
  expect((await totalsOf('cash-flow')).net).toBe(pesos(29_500));
  expect((await api.reports.tax.query({ year: 2027 })).netCommission).toBe(0);

  for (const balance of [invoice, payable]) await api.opening.takeBack.mutate(balance);
  expect(await trialBalance(app)).toEqual({ cash: pesos(29_500), client_credit: -pesos(29_500) });
});

test('bad input is refused with its cause, a repeat enters once, and new numbers keep clear of old ones', async () => {
  const early = await app.as('accountant');
  const [{ id: cashAccountId }] = await early.api.cashAccounts.list.query();
  expect(await reasonOf(early.api.opening.addAccount.mutate({ ...once(), cashAccountId, amount: 1 }))).toBe(
    'NO_START_DAY',
  );
  expect(await reasonOf(early.api.opening.setStartDay.mutate({ startDay: '2027-03-02', version: 1 }))).toBe(
    'INVALID_INPUT',
  );

  const { api, add } = await start();
  const key = once();
  const [first, second] = await Promise.all([add.account(key), add.account(key)]);
  expect(second.id).toBe(first.id);
  await add.invoice({ number: 'INV-27-0001' });
  const books = await trialBalance(app);
  const others = await makeBooking(api, { clientId: (await makeClient(api)).id });

  const refused = [
    [() => add.account({ ...key, amount: 5 }), 'IDEMPOTENCY_CONFLICT'],
    [() => add.account(), 'ACCOUNT_ALREADY_OPENED'],
    [() => add.account({ amount: 0 }), 'INVALID_INPUT'],
    [() => add.invoice({ number: 'inv-27-0001' }), 'OLD_NUMBER_TAKEN'],
    [() => add.invoice({ issueDate: '2027-02-01', dueDate: '2027-02-02' }), 'INVALID_INPUT'],
    [() => add.invoice({ dueDate: '2026-12-09' }), 'INVALID_INPUT'],
    [() => add.invoice({ currency: 'USD' }), 'MISSING_RATE'],
    [() => add.invoice({ clientId: randomUUID() }), 'NOT_FOUND'],
    [() => add.deposit({ amount: -1 }), 'INVALID_INPUT'],
    [() => add.deposit({ date: '2027-02-01' }), 'INVALID_INPUT'],
    [() => add.payable({ supplierId: randomUUID() }), 'NOT_FOUND'],
    [() => add.payable({ amount: 10_000_000_000, exchangeRate: '9999' }), 'AMOUNT_TOO_LARGE'],
  ] as const;
  for (const [call, reason] of refused) expect(await reasonOf(call()), String(call)).toBe(reason);
  expect((await refusal(add.deposit({ bookingId: others.id }))).httpStatus).toBeLessThan(500);
  expect(await trialBalance(app)).toEqual(books);
  expect((await makeInvoice(api)).number).toBe('INV-27-0002');
});
