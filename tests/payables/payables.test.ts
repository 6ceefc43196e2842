import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE,
  makeBooking,
  makeClient,
  makeQuote,
  pesos,
  TOUR,
  trialBalance,
} from '#tests/support/sales.ts';
import { correct, DOLLARS, linesOf, reasonOf, sell, settle } from './acts.ts';

const app = useApp();

test('due dates follow the terms, can be changed, and drive the lists', async () => {
  const { api } = await app.as('manager');
  const inn = await api.suppliers.create.mutate({ name: 'Kamo Inn', payDaysBeforeTravel: 14 });
  const air = await api.suppliers.create.mutate({
    name: 'Tala Air',
    payDaysAfterSale: 3,
    payDaysBeforeTravel: 1,
  });
  const booking = await makeBooking(api, {
    startDate: '2027-04-20',
    endDate: '2027-04-25',
    lines: [
      { ...TOUR, supplierId: inn.id },
      { ...DOLLARS, supplierId: air.id },
      { description: 'Travel tax', kind: 'pass_through', quantity: '2', unitPrice: pesos(1620) },
      { ...TOUR, unitCost: null },
    ],
  });
  const lines = await linesOf(api, booking.id);
  expect(lines).toMatchObject([
    { dueDate: '2027-04-06', cost: pesos(88_000) },
    { dueDate: '2027-03-04', cost: 140_000, currency: 'USD' },
    { dueDate: '2027-04-20', cost: pesos(3240) },
    { cost: 0, costMissing: true },
  ]);
  expect(await api.payables.total.query()).toEqual({ count: 3, baseAmount: pesos(88_000 + 81_480 + 3240) });
  expect(await api.payables.total.query({ view: 'due' })).toEqual({ count: 1, baseAmount: pesos(81_480) });
  const first = await api.payables.list.query({ limit: 2 });
  expect((await api.payables.list.query({ cursor: first.nextCursor })).items).toMatchObject([
    { id: lines[2].id },
  ]);
  expect((await api.payables.list.query({ search: 'kamo' })).total).toBe(1);

  const move = { id: lines[0].id, version: lines[0].version, dueDate: '2027-02-28' };
  await api.payables.setDueDate.mutate(move);
  expect(await reasonOf(api.payables.setDueDate.mutate(move))).toBe('STALE_VERSION');
  expect((await api.payables.list.query({ view: 'overdue' })).items).toMatchObject([
    { id: move.id, overdue: true },
  ]);
});

test('one payment covers several lines at another rate, once, and a void undoes it', async () => {
  const { api } = await app.as('manager');
  const { lines } = await sell(api, DOLLARS, DOLLARS, TOUR);
  const before = await trialBalance(app);
  const shares = [140_000, 60_000].map((amount, index) => ({ saleLineId: lines[index].id, amount }));
  const request = { shares, exchangeRate: '59', fee: pesos(500), idempotencyKey: 'wire' };
  const [paid, again] = await Promise.all([
    settle(api, lines[0], 1, request),
    settle(api, lines[0], 1, request),
  ]);
  expect(again.id).toBe(paid.id);
  expect(paid).toMatchObject({ number: 'SP-27-0001', cashMoved: pesos(118_500), exchangeGain: pesos(-1600) });
  const after = await trialBalance(app);
  expect(after).toMatchObject({
    cash: pesos(-118_500),
    fees: pesos(500),
    exchange_difference: pesos(1600),
    supplier_payable: before.supplier_payable + pesos(116_400),
  });

  const mixed = lines.slice(1).map(({ id }) => ({ saleLineId: id, amount: 1 }));
  for (const [reason, line, amount, more] of [
    ['ABOVE_SUPPLIER_BALANCE', lines[1], 80_001, { exchangeRate: '59' }],
    ['ABOVE_SUPPLIER_BALANCE', lines[2], 1, { kind: 'refund' }],
    ['MISSING_RATE', lines[1], 1, {}],
    ['MIXED_SUPPLIER_LINES', lines[1], 1, { shares: mixed }],
    ['IDEMPOTENCY_CONFLICT', lines[2], 1, { idempotencyKey: 'wire' }],
    ['NOT_FOUND', { id: randomUUID() }, 1, {}],
  ]) {
    expect(await reasonOf(settle(api, line, amount, more))).toBe(reason);
  }
  expect((await refusal(settle(api, lines[2], 1, { date: '2027-03-02' }))).fields).toHaveProperty('date');
  expect((await refusal(settle(api, lines[2], 1, { withheld: 1 }))).fields).toHaveProperty('withheld');
  await expect(settle(api, lines[2], 0)).rejects.toThrow(/more than zero/);
  expect(await trialBalance(app)).toEqual(after);

  await api.supplierPayments.void.mutate({ id: paid.id, reason: 'Bounced' });
  expect(await trialBalance(app)).toEqual(before);
  await expect(api.supplierPayments.void.mutate({ id: paid.id, reason: 'Again' })).rejects.toThrow(
    /already void/,
  );

  const race = await Promise.allSettled([1, 2, 3].map(() => settle(api, lines[2], pesos(50_000))));
  expect(race.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test('a supplier paid before invoicing is cleared at issue, at the corrected cost', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  const [line] = await linesOf(api, booking.id);
  await settle(api, line, pesos(88_000));
  await correct(api, line, { cost: pesos(80_000) });
  const outside = { cash: pesos(-88_000), due_from_suppliers: pesos(8000) };
  expect(await trialBalance(app)).toEqual({ ...outside, supplier_payable: pesos(80_000) });

  const draft = await api.invoices.createFromBooking.mutate({ bookingId: booking.id, dueDate: DUE_DATE });
  await api.invoices.issue.mutate({ id: draft.id });
  expect(await trialBalance(app)).toEqual({
    ...outside,
    receivable: pesos(100_000),
    commission: pesos(-20_000),
  });
});

test('a correction moves payable and commission but not the invoice, and overpayment falls due back', async () => {
  const { api } = await app.as('manager');
  const inn = await api.suppliers.create.mutate({ name: 'Kamo Inn' });
  const air = await api.suppliers.create.mutate({ name: 'Tala Air' });
  const { invoice, line } = await sell(api, { ...TOUR, unitCost: null, supplierId: inn.id });
  await correct(api, line, { cost: 100_000, currency: 'USD', exchangeRate: '58' });
  await correct(api, line, { cost: pesos(90_000), currency: 'PHP', supplierId: air.id });
  expect(await trialBalance(app)).toEqual({
    receivable: pesos(100_000),
    supplier_payable: pesos(-90_000),
    commission: pesos(-10_000),
  });
  const withInn = await app.db.journalLine.aggregate({
    where: { supplierId: inn.id, account: 'supplier_payable' },
    _sum: { amount: true },
  });
  expect(withInn._sum.amount).toBe(0n);

  const paid = await settle(api, line, pesos(90_000));
  expect(await reasonOf(correct(api, line, { supplierId: inn.id }))).toBe('SUPPLIER_MONEY_MOVED');
  expect(await correct(api, line, { cost: pesos(70_000) })).toMatchObject({
    unsettled: { payment: 0, refund: pesos(20_000) },
    claimDueDate: '2027-03-31',
  });
  expect(await api.payables.total.query({ side: 'claim' })).toEqual({ count: 1, baseAmount: pesos(20_000) });
  await settle(api, line, pesos(5000), { kind: 'refund' });
  expect(await reasonOf(api.supplierPayments.void.mutate({ id: paid.id, reason: 'No' }))).toBe(
    'SUPPLIER_REFUND_STANDS',
  );
  expect(await trialBalance(app)).toEqual({
    receivable: pesos(100_000),
    commission: pesos(-30_000),
    cash: pesos(-85_000),
    due_from_suppliers: pesos(15_000),
  });
  expect(await api.invoices.get.query({ id: invoice.id })).toMatchObject({
    total: invoice.total,
    version: invoice.version,
  });
  expect((await api.payables.corrections.query({ id: line.id }))[1]).toMatchObject({
    reason: 'Their bill differs',
    from: { currency: 'USD', supplier: 'Kamo Inn' },
    to: { cost: pesos(90_000), supplier: 'Tala Air' },
  });

  await api.invoices.void.mutate({ id: invoice.id, reason: 'Wrong client' });
  expect(await trialBalance(app)).toEqual({
    cash: pesos(-85_000),
    due_from_suppliers: pesos(15_000),
    supplier_payable: pesos(70_000),
  });
});

test('a line paid direct is in sales but on no total, and earns its commission less tax withheld', async () => {
  const { api } = await app.as('manager');
  const inn = await api.suppliers.create.mutate({ name: 'Kamo Inn', commissionPercent: '10' });
  const stay = {
    description: 'Stay',
    kind: 'paid_direct',
    quantity: '3',
    unitPrice: pesos(10_000),
    supplierId: inn.id,
  };
  expect(await makeQuote(api, { lines: [stay, TOUR] })).toMatchObject({
    total: pesos(100_000),
    margin: pesos(12_000),
  });
  const { invoice, line, lines } = await sell(api, stay, TOUR);
  expect(invoice).toMatchObject({ total: pesos(100_000), lines: [{ description: 'Kyoto tour' }] });
  expect(await api.bookings.get.query({ id: invoice.bookingId })).toMatchObject({
    balance: pesos(100_000),
    abilities: { invoice: false },
  });
  expect(line.unsettled).toEqual({ payment: 0, refund: 0, commission: pesos(3000) });
  await expect(correct(api, line, { cost: 1 })).rejects.toThrow(/no cost/);

  const receipt = await settle(api, line, pesos(3000), { kind: 'commission', withheld: pesos(300) });
  const { id, version } = lines[1];
  await api.payables.setCommission.mutate({ id, version, commission: pesos(1000), dueDate: '2027-05-01' });
  expect(await trialBalance(app)).toEqual({
    receivable: pesos(100_000),
    supplier_payable: pesos(-88_000),
    commission: pesos(-16_000),
    due_from_suppliers: pesos(1000),
    direct_sales: pesos(-30_000),
    direct_cost: pesos(30_000),
    cash: pesos(2700),
    tax_withheld: pesos(300),
  });
  expect((await api.supplierPayments.list.query({ view: 'awaiting_2307' })).items).toMatchObject([
    { id: receipt.id },
  ]);
  const lower = { ...(await api.payables.get.query({ id: line.id })), commission: 1, dueDate: '2027-05-01' };
  await expect(api.payables.setCommission.mutate(lower)).rejects.toThrow(/already received/);
});

test('voiding an invoice from scratch leaves nothing owed, due or booked under either supplier', async () => {
  const { api } = await app.as('manager');
  const inn = await api.suppliers.create.mutate({ name: 'Kamo Inn' });
  const draft = await api.invoices.create.mutate({
    clientId: (await makeClient(api)).id,
    dueDate: DUE_DATE,
    lines: [TOUR],
  });
  expect((await api.payables.list.query()).total).toBe(0);
  await api.invoices.issue.mutate({ id: draft.id });
  const [line] = await api.payables.ofSale.query({ invoiceId: draft.id });
  await api.payables.setCommission.mutate({ ...line, commission: pesos(900), dueDate: DUE_DATE });
  await correct(api, line, { supplierId: inn.id, cost: pesos(70_000) });
  await api.invoices.void.mutate({ id: draft.id, reason: 'Wrong client' });

  const balances = await app.db.journalLine.groupBy({
    by: ['supplierId', 'account'],
    _sum: { amount: true },
  });
  expect(balances.filter(({ _sum }) => _sum.amount !== 0n)).toEqual([]);
  for (const side of ['payable', 'claim'] as const)
    expect((await api.payables.list.query({ side })).total).toBe(0);
});

test('after any run of payments, corrections, refunds and voids, the books hold what the line says', async () => {
  const { api } = await app.as('manager');
  const step = fc.tuple(
    fc.constantFrom('payment', 'payment', 'refund', 'cost', 'void'),
    fc.integer({ min: 1, max: 100 }),
  );
  const inPesos = (yen: number) => Math.floor((yen * 38_517 + 500) / 1000);

  const play = async (steps) => {
    const { line } = await sell(api, {
      ...TOUR,
      quantity: '1',
      unitCost: 45_001,
      costCurrency: 'JPY',
      costRate: '0.38517',
    });
    let [cost, paid] = [45_001, 0];
    const standing = [];
    for (const [act, percent] of steps) {
      const sign = act === 'payment' ? 1 : -1;
      const amount = Math.floor((sign * (cost - paid) * percent) / 100);
      const voidable = standing.findIndex(({ change }) => change <= paid);
      if (act === 'cost' && cost !== percent * 601) {
        cost = percent * 601;
        await correct(api, line, { cost });
      } else if (act === 'void' && voidable >= 0) {
        const [{ id, change }] = standing.splice(voidable, 1);
        await api.supplierPayments.void.mutate({ id, reason: 'Mistake' });
        paid -= change;
      } else if ((act === 'payment' || act === 'refund') && amount > 0) {
        const { id } = await settle(api, line, amount, { kind: act, exchangeRate: '0.39113' });
        standing.push({ id, change: sign * amount });
        paid += sign * amount;
      }
      const posted = await app.db.journalLine.findMany({ where: { saleLineId: line.id } });
      const balance = (name) =>
        Number(posted.reduce((all, { account, amount }) => (account === name ? all + amount : all), 0n));
      const excess = inPesos(paid) - inPesos(cost);
      expect([balance('supplier_payable'), balance('due_from_suppliers'), balance('commission')]).toEqual([
        Math.min(excess, 0),
        Math.max(excess, 0),
        inPesos(cost) - pesos(50_000),
      ]);
    }
    expect(await api.payables.get.query({ id: line.id })).toMatchObject({ cost, paid });
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 14 }), play), {
    seed: 6,
    numRuns: 4,
    endOnFailure: true,
  });
}, 60_000);
