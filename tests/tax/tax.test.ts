import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { credit, debit, postEntry } from '#server/features/books/journal.ts';
import { moneyHeld } from '#server/features/books/money-held.ts';
import { taxDue } from '#server/features/tax/tax-due.ts';
import { inTransaction } from '#server/platform/context.ts';
import { addMonths } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { DUE_DATE, makeBooking, makeInvoice, payment, pesos, trialBalance } from '#tests/support/sales.ts';
import { byQuarter, earn, sold, year } from './earning.ts';

const app = useApp();

const goTo = (day: string) => app.travelTo(`${day}T02:00:00Z`);
const close = (...months: string[]) =>
  app.db.closedMonth.createMany({
    data: months.map((month) => ({ month: new Date(`${month}-01`), closedAt: app.clock.now() })),
  });

const lineOf = (bookingId: string) => app.db.saleLine.findFirstOrThrow({ where: { bookingId } });

async function correctCost(api: Api, bookingId: string, cost: number) {
  const { id, costVersion: version } = await lineOf(bookingId);
  await api.payables.correct.mutate({ id, version, cost: pesos(cost), reason: 'New fare' });
}

async function settleSupplier(api: Api, bookingId: string, amount: number, more = {}) {
  const [account] = await api.cashAccounts.list.query();
  const shares = [{ saleLineId: (await lineOf(bookingId)).id, amount: pesos(amount) }];
  return api.supplierPayments.record.mutate({
    shares,
    cashAccountId: account.id,
    idempotencyKey: randomUUID(),
    ...more,
  });
}

test('commission is earned as it is collected, or when invoiced if the year says so', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  await api.payments.record.mutate(payment(invoice, pesos(50_000)));
  await goTo('2027-04-10');
  await api.payments.record.mutate(payment(invoice, pesos(50_000)));

  const sheet = await api.reports.tax.query({ year });
  expect(sheet).toMatchObject({ netCommission: pesos(12_000), tax: pesos(960) });
  expect(sheet.quarters.map(({ dueDate }) => dueDate)).toEqual([
    '2027-05-15',
    '2027-08-15',
    '2027-11-15',
    '2028-04-15',
  ]);
  expect(await byQuarter(api)).toEqual([6000, 6000, 0, 0]);
  expect(await byQuarter(api, 'due')).toEqual([480, 480, 0, 0]);
  expect(await api.tax.sales.query({ year, quarter: 2, search: 'MUÑOZ' })).toMatchObject({
    commission: pesos(6000),
    items: [{ id: invoice.bookingId, type: 'booking', collected: pesos(50_000), uncosted: false }],
  });
  expect((await api.tax.sales.query({ year, search: '%' })).total).toBe(0);

  await api.tax.updateYear.mutate({ year, version: 1, basis: 'invoiced' });
  expect(await byQuarter(api)).toEqual([12_000, 0, 0, 0]);
  expect((await api.tax.sales.query({ year, quarter: 1 })).commission).toBe(pesos(12_000));
  expect((await refusal(api.tax.updateYear.mutate({ year, version: 1, allowance: 1 }))).reason).toBe(
    'STALE_VERSION',
  );
  const basisOf = async (year: number) => (await api.reports.tax.query({ year })).rules.basis;
  expect([await basisOf(2026), await basisOf(2028)]).toEqual(['collected', 'invoiced']);
});

test('the allowance comes off the year once', async () => {
  const { api } = await app.as('manager');
  await api.tax.updateYear.mutate({ year, version: 1, allowance: pesos(250_000) });
  for (const [later, commission] of [100_000, 200_000, 150_000, 300_000].entries()) {
    await goTo(addMonths('2027-03-02', 3 * later));
    await earn(api, commission);
  }
  expect(await byQuarter(api, 'due')).toEqual([0, 4000, 12_000, 24_000]);

  const first = await api.tax.sales.query({ year, limit: 3 });
  const rest = await api.tax.sales.query({ year, limit: 3, cursor: first.nextCursor });
  expect([...first.items, ...rest.items].map((sale) => sale.commission / 100)).toEqual([
    300_000, 200_000, 150_000, 100_000,
  ]);
  expect(rest).toMatchObject({ total: 4, nextCursor: null, commission: pesos(750_000) });
});

test('withheld tax counts as collected, and its excess is carried forward', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const withholding = {
    amount: pesos(98_000),
    taxWithheld: pesos(2000),
    fee: pesos(25),
    method: 'card',
  } as const;
  await api.payments.record.mutate(payment(invoice, pesos(100_000), withholding));
  await goTo('2027-04-10');
  await earn(api, 50_000);

  expect(await byQuarter(api, 'due')).toEqual([0, 2960, 0, 0]);
  expect(await byQuarter(api, 'carriedForward')).toEqual([1040, 0, 0, 0]);
  expect(await api.reports.tax.query({ year })).toMatchObject({
    tax: pesos(4960),
    missingForms: { clients: 1, suppliers: 0 },
    vat: { collected: pesos(151_000) },
  });
});

test('money held and money advanced are kept apart, as at any day', async () => {
  const { api } = await app.as('manager');
  const paidUp = await makeInvoice(api, sold(300_000, 260_000));
  await api.payments.record.mutate(payment(paidUp, paidUp.total));
  await goTo('2027-03-05');
  await settleSupplier(api, (await makeBooking(api)).id, 88_000);
  await goTo('2027-03-09');
  await settleSupplier(api, paidUp.bookingId, 260_000);

  expect(await moneyHeld(app.ctx, '2027-02-28')).toEqual({ held: 0, advanced: 0 });
  expect(await moneyHeld(app.ctx, '2027-03-05')).toEqual({ held: pesos(260_000), advanced: pesos(88_000) });
  expect(await moneyHeld(app.ctx, '2027-03-09')).toEqual({ held: 0, advanced: pesos(88_000) });
});

test('a deposit earns before any invoice, and later changes leave its quarter alone', async () => {
  const { api } = await app.as('manager');
  const { id: bookingId, clientId } = await makeBooking(api);
  const deposit = (amount: number, date?: string) =>
    api.payments.record.mutate({
      clientId,
      bookingId,
      amount: pesos(amount),
      date,
      method: 'cash',
      idempotencyKey: randomUUID(),
    });
  const mistake = await deposit(25_000);
  await goTo('2027-04-10');
  await correctCost(api, bookingId, 80_000);
  expect(await byQuarter(api)).toEqual([3000, 2000, 0, 0]);

  // Entered late: it earns in February at February's cost, and April's change grows with it.
  await deposit(25_000, '2027-02-10');
  expect(await byQuarter(api)).toEqual([6000, 4000, 0, 0]);
  const { id } = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: '2027-05-01' });
  await api.invoices.issue.mutate({ id });
  expect(await byQuarter(api)).toEqual([6000, 4000, 0, 0]);

  await close('2027-02', '2027-03');
  await api.payments.void.mutate({ id: mistake.id, reason: 'Entered twice' });
  expect(await byQuarter(api)).toEqual([6000, -1000, 0, 0]);
  expect(await byQuarter(api, 'carriedForward')).toEqual([0, 80, 80, 80]);
  expect((await moneyHeld(app.ctx, '2027-03-31')).held).toBe(pesos(44_000));
  await expect(app.db.saleChange.deleteMany()).rejects.toThrow('a matter of record');
});

test('the running figure is rounded once, even when payments arrive together', async () => {
  const { api } = await app.as('manager');
  const { id: bookingId, clientId } = await makeBooking(api, sold(9, 8));
  const pay = () =>
    api.payments.record.mutate({
      clientId,
      bookingId,
      amount: 100,
      method: 'cash',
      idempotencyKey: randomUUID(),
    });
  await Promise.all([settleSupplier(api, bookingId, 8), ...Array.from({ length: 9 }, pay)]);
  expect(await byQuarter(api)).toEqual([1, 0, 0, 0]);
  expect(await moneyHeld(app.ctx, '2027-03-01')).toEqual({ held: 0, advanced: 0 });
});

test('a supplier’s commission counts when received, and a line with no cost is flagged', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, sold(5000));
  await api.payments.record.mutate(payment(invoice, invoice.total));
  const { id, costVersion: version } = await lineOf(invoice.bookingId);
  await api.payables.setCommission.mutate({ id, version, commission: pesos(1000), dueDate: DUE_DATE });
  await earn(api, 100);
  expect((await api.reports.tax.query({ year })).uncostedSales).toBe(1);
  expect((await api.tax.sales.query({ year, show: 'no_cost' })).items).toMatchObject([
    { id: invoice.bookingId },
  ]);

  await goTo('2027-04-10');
  await settleSupplier(api, invoice.bookingId, 1000, { kind: 'commission', withheld: pesos(50) });
  expect(await byQuarter(api)).toEqual([5100, 1000, 0, 0]);
  expect(await byQuarter(api, 'withheld')).toEqual([0, 50, 0, 0]);
  await correctCost(api, invoice.bookingId, 4000);
  expect(await api.reports.tax.query({ year })).toMatchObject({
    uncostedSales: 0,
    missingForms: { suppliers: 1 },
  });
});

test('opening entries earn nothing, and a manual entry counts', async () => {
  const { api } = await app.as('manager');
  const { id: saleId, clientId } = await makeBooking(api);
  await inTransaction(app.ctx, async (ctx) => {
    const day = '2027-03-01';
    const opening = [
      credit('client_credit', pesos(50_000), { clientId, saleId }),
      credit('commission', pesos(9), {}),
    ];
    await postEntry(ctx, {
      kind: 'opening',
      day,
      postings: [...opening, debit('owner_equity', pesos(50_009), {})],
    });
    await postEntry(ctx, {
      kind: 'manual',
      day,
      postings: [debit('owner_equity', 700, {}), credit('commission', 700, {})],
    });
  });
  expect(await byQuarter(api)).toEqual([7, 0, 0, 0]);
  expect((await moneyHeld(app.ctx, '2027-03-01')).held).toBe(pesos(44_000));
});

test('filed quarters join the year, and the VAT threshold warns at 80%', async () => {
  const { api } = await app.as('manager');
  await goTo('2027-04-10');
  const filed = {
    commission: pesos(2_399_999),
    collected: pesos(9e6),
    withheld: pesos(1000),
    paid: pesos(190_999.92),
  };
  const early = await refusal(api.tax.fileQuarters.mutate({ year, version: 1, quarters: [{}, {}, filed] }));
  expect(early.reason).toBe('QUARTER_NOT_BEGUN');
  await api.tax.fileQuarters.mutate({ year, version: 1, quarters: [filed] });
  expect(await trialBalance(app)).toEqual({});

  const vat = async () => (await api.reports.tax.query({ year })).vat;
  expect(await vat()).toEqual({ standing: 'below', collected: pesos(9e6) });
  await earn(api, 1);
  expect((await vat()).standing).toBe('near');
  expect(await byQuarter(api, 'unpaid')).toEqual([0, 0.08, 0, 0]);
  await api.tax.updateYear.mutate({ year, version: 2, vatThreshold: pesos(2_399_999) });
  expect((await vat()).standing).toBe('above');
});

test('tax paid is posted once, can be voided, and is exported with the working', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  await earn(api, 10_000);
  expect(await taxDue(app.ctx)).toEqual([]);
  await goTo('2027-04-10');
  await earn(api, 10_000);
  expect(await taxDue(app.ctx)).toEqual([{ year, quarter: 1, dueDate: '2027-05-15', amount: pesos(800) }]);

  const [{ id: cashAccountId }] = await api.cashAccounts.list.query();
  const input = { year, quarter: 1, amount: pesos(900), cashAccountId, idempotencyKey: 'once' } as const;
  for (const bad of [
    { amount: 0 },
    { date: '2027-04-11' },
    { date: '2026-12-31' },
    { cashAccountId: randomUUID() },
  ]) {
    expect(Object.keys((await refusal(api.tax.pay.mutate({ ...input, ...bad }))).fields)).toEqual(
      Object.keys(bad),
    );
  }
  const [{ id }, again] = await Promise.all([api.tax.pay.mutate(input), api.tax.pay.mutate(input)]);
  expect(again.id).toBe(id);
  expect((await refusal(api.tax.pay.mutate({ ...input, amount: 1 }))).reason).toBe('IDEMPOTENCY_CONFLICT');
  expect((await trialBalance(app)).tax_paid).toBe(pesos(900));
  expect(await byQuarter(api, 'unpaid')).toEqual([0, 700, 0, 0]);

  const csv = async (list: string) =>
    (
      await manager.request({
        method: 'POST',
        url: `/files/exports/${list}`,
        payload: { format: 'csv', filter: { year } },
      })
    ).body;
  expect(await csv('tax-worksheet')).toContain('Still to pay,0.00,700.00,0.00,0.00');
  expect(await csv('tax-sales')).toContain('María Muñoz,11000.00,10000.00,0.00,0.00,10000.00,No');

  await api.tax.voidPayment.mutate({ id, reason: 'Wrong account' });
  expect((await refusal(api.tax.voidPayment.mutate({ id, reason: 'Again' }))).reason).toBe('WRONG_STATE');
  expect((await trialBalance(app)).tax_paid).toBeUndefined();
  expect(await byQuarter(api, 'unpaid')).toEqual([800, 800, 0, 0]);
});
