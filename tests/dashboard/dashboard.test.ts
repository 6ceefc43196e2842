import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatMoney, sum } from '#shared/currency.ts';
import { MONEY_FIGURES, moneyPath, salesPath } from '#shared/features/dashboard.ts';
import type { ReportId } from '#shared/features/reports.ts';
import { useApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

const once = () => ({ idempotencyKey: randomUUID() });
const priced = (price: number, cost?: number) => [
  { description: 'Visa', quantity: '1', unitPrice: price, unitCost: cost },
];

/** The filters that a link hands to its list. */
const filtersOf = (link: string) => Object.fromEntries(new URLSearchParams(link.split('?')[1]));

function listAt(api: Api, link: string) {
  const filters = filtersOf(link);
  const [, page = ''] = link.split(/[/?]/);
  const lists = {
    ...Object.fromEntries(
      (['clients', 'quotes', 'bookings', 'invoices', 'payments'] as const).map((name) => [
        name,
        api[name].list,
      ]),
    ),
    pipeline: api.enquiries.list,
    payables: api.payables.list,
  };
  return (lists as Record<string, { query(input: object): Promise<{ total: number; items: unknown[] }> }>)[
    filters.subtab ?? filters.tab ?? page
  ]!.query(filters);
}

/** Follows the link of every figure, bar and matter, and compares what it finds. */
async function agreedDashboard(api: Api) {
  const dashboard = await api.dashboard.summary.query();
  const { money, sales, matters } = dashboard;
  const expectRows = async (link: string, count: number) =>
    expect((await listAt(api, link)).total, link).toBe(count);

  for (const month of money ? [...money.earlier.slice(-2), money.thisMonth] : []) {
    for (const figure of MONEY_FIGURES) {
      const link = moneyPath(figure, month);
      const id = link.split(/[/?]/)[2] as ReportId;
      const column = {
        sales: 'sales',
        netCommission: 'netCommission',
        received: 'net',
        receivable: 'amount',
      }[figure];
      const { items, totals } = await api.reports.records.query({ id, ...filtersOf(link) });
      expect([totals[column], sum(items.map(({ values }) => Number(values[column])))], link).toEqual([
        month[figure],
        month[figure],
      ]);
    }
  }
  for (const { kind, count, to } of matters) {
    if (kind !== 'tax_due' && kind !== 'month_to_close') await expectRows(to, count);
  }
  const { pipeline, departures } = sales!;
  const open = await api.enquiries.list.query(filtersOf(salesPath.stage('open')));
  expect([open.total, sum(open.items.map(({ value }) => value ?? 0))]).toEqual([
    pipeline.count,
    pipeline.total,
  ]);
  for (const { stage, count, total } of pipeline.stages) {
    await expectRows(salesPath.stage(stage), count);
    expect(sum(open.items.filter((each) => each.stage === stage).map(({ value }) => value ?? 0))).toBe(total);
  }
  for (const month of pipeline.months) await expectRows(salesPath.newEnquiries(month), month.count);
  for (const month of departures.months) await expectRows(salesPath.departuresIn(month), month.count);
  await expectRows(salesPath.departing, departures.count);
  return dashboard;
}

test('every figure agrees with its list by Manila month, also after a void, a credit note and a refund', async () => {
  const { api } = await app.as('manager');
  await app.travelTo('2027-02-28T15:59:00Z');
  const february = await makeInvoice(api);
  const mistake = await makeInvoice(api, { lines: priced(pesos(7_000), pesos(6_000)) });
  await app.travelTo('2027-02-28T16:00:00Z');
  await makeInvoice(api, { lines: priced(pesos(5_000), pesos(3_500)) });
  const paid = await api.payments.record.mutate(payment(february, pesos(40_000)));
  const bounced = await api.payments.record.mutate(payment(february, pesos(1_000)));
  const { clientId } = await makeQuote(api);
  await api.enquiries.create.mutate({ clientId, destination: 'Siargao', budget: pesos(30_000) });
  const gone = await makeClient(api, 'Wala Na');
  await api.enquiries.create.mutate({ clientId: gone.id, destination: 'Bohol', budget: pesos(9_000) });
  await app.db.client.update({ where: { id: gone.id }, data: { trashedAt: new Date() } });
  for (const startDate of ['2027-03-31', '2027-04-19', '2027-04-20']) await makeBooking(api, { startDate });
  await app.travelTo('2027-03-20T00:00:00Z');

  const before = await agreedDashboard(api);
  expect(before.money?.earlier.at(-1)).toEqual({
    from: '2027-02-01',
    to: '2027-02-28',
    sales: pesos(107_000),
    netCommission: pesos(13_000),
    received: 0,
    receivable: pesos(107_000),
  });
  expect(before.money?.thisMonth).toMatchObject({
    sales: pesos(5_000),
    netCommission: pesos(1_500),
    received: pesos(41_000),
    receivable: pesos(71_000),
  });
  expect(before.sales?.pipeline).toMatchObject({ count: 2, total: pesos(130_000) });
  expect(before.sales?.pipeline.months.map(({ count }) => count)).toEqual([0, 0, 0, 0, 2, 6]);
  expect(before.sales?.departures.months.map(({ count }) => count)).toEqual([1, 2, 0, 0, 0, 0]);
  expect(before.sales?.departures.next.map(({ startDate }) => startDate)).toEqual([
    '2027-03-31',
    '2027-04-19',
  ]);

  await api.invoices.void.mutate({ id: mistake.id, reason: 'Billed twice' });
  await api.payments.void.mutate({ id: bounced.id, reason: 'Bounced' });
  await api.invoices.credit.mutate({
    invoiceId: february.id,
    reason: 'One traveller fewer',
    lines: [{ invoiceLineId: february.lines[0]!.id, amount: pesos(50_000), cost: pesos(44_000) }],
    ...once(),
  });
  await api.payments.refund.mutate({ paymentId: paid.id, amount: pesos(4_000), reason: 'Asked', ...once() });

  const { money } = await agreedDashboard(api);
  expect(money?.earlier.at(-1)).toMatchObject({
    sales: pesos(100_000),
    netCommission: pesos(12_000),
    receivable: pesos(100_000),
  });
  expect(money?.thisMonth).toMatchObject({
    sales: pesos(-45_000),
    netCommission: pesos(-4_500),
    received: pesos(36_000),
    receivable: pesos(19_000),
  });
});

test('sales in three currencies keep their pesos when a rate moves', async () => {
  const { api } = await app.as('manager');
  await makeInvoice(api, { lines: priced(pesos(10_000)) });
  await makeInvoice(api, { lines: priced(125_000), currency: 'USD', exchangeRate: '58.20' });
  await makeInvoice(api, { lines: priced(45_000), currency: 'JPY', exchangeRate: '0.385' });
  await app.db.exchangeRate.create({ data: { currency: 'USD', day: new Date('2027-03-01'), rate: '60' } });

  expect((await api.dashboard.summary.query()).money?.thisMonth.sales).toBe(pesos(100_075));
});

test('each person is shown what they can deal with, and no money without finance', async () => {
  const [agent, colleague, accountant] = [
    await app.as('staff'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const invoice = await makeInvoice(agent.api);
  await accountant.api.payments.record.mutate(payment(invoice, pesos(50_000)));
  await agent.api.payments.record.mutate(payment(invoice, pesos(2_000)));
  const [line] = (await agent.api.bookings.get.query({ id: invoice.bookingId })).lines;
  await accountant.api.payables.setDueDate.mutate({
    ...(await accountant.api.payables.get.query(line!)),
    dueDate: '2027-04-12',
  });
  await accountant.api.invoices.create.mutate({
    clientId: invoice.clientId,
    dueDate: '2027-06-01',
    lines: priced(100),
  });
  for (const { api } of [agent, colleague]) {
    const { clientId } = await makeQuote(api, { validUntil: '2027-04-13' });
    await makeQuote(api, { clientId, validUntil: '2027-04-14' });
    await makeBooking(api, { clientId, startDate: '2027-12-01' });
    await api.clients.setFollowUp.mutate({ id: clientId, date: '2027-04-10' });
  }
  await app.travelTo('2027-04-10T00:00:00Z');
  const seenBy = async (role: 'manager' | 'bookkeeper' | 'guest') => (await app.as(role)).api;
  const titles = ({ matters }: { matters: { title: string }[] }) => matters.map(({ title }) => title);

  const finance = [
    '1 payment to verify',
    '1 overdue invoice',
    '1 supplier payment due',
    'Income tax for Q1 2027',
  ];
  const billing = ['2 bookings to invoice', '1 draft invoice'];
  const { api } = accountant;
  const books = await agreedDashboard(api);
  expect(titles(books)).toEqual([...finance, ...billing, 'Close Mar 2027']);
  expect(books.matters.slice(0, 4).map(({ detail }) => detail.split(' ')[0])).toEqual(
    [2_000, 50_000, 88_000, 480].map((amount) => formatMoney(pesos(amount))),
  );
  expect((await api.payables.total.query(filtersOf(books.matters[2]!.to))).baseAmount).toBe(pesos(88_000));
  expect(
    (await api.reports.tax.query({ year: Number(filtersOf(books.matters[3]!.to).year) })).quarters[0],
  ).toMatchObject({ unpaid: pesos(480) });
  expect((await api.closing.status.query()).next).toBe('2027-03-01');

  const bookkeeper = await seenBy('bookkeeper');
  expect(titles(await bookkeeper.dashboard.summary.query())).toEqual([...finance, ...billing]);
  expect(titles(await agreedDashboard(await seenBy('manager')))).toEqual([
    ...finance,
    '2 follow-ups due',
    '2 quotes about to expire',
    ...billing,
    'Close Mar 2027',
  ]);
  const own = await agreedDashboard(agent.api);
  expect(titles(own)).toEqual(['1 follow-up due', '1 quote about to expire', '1 booking to invoice']);
  expect(own.money).toBeNull();
  expect(await (await seenBy('guest')).dashboard.summary.query()).toMatchObject({
    matters: [],
    money: null,
    sales: null,
    setUp: null,
  });

  await app.db.rolePermission.deleteMany({ where: { role: 'bookkeeper', permission: 'costs:view' } });
  expect((await bookkeeper.dashboard.summary.query()).money?.earlier.at(-1)).toMatchObject({
    sales: pesos(100_000),
    netCommission: null,
  });
});

test('the set-up checklist can be dismissed and brought back, ticks itself off, and goes with its last step', async () => {
  const { api } = await app.as('admin');
  const left = async () => {
    const { setUp } = await api.dashboard.summary.query();
    return (
      setUp &&
      Object.entries(setUp)
        .flatMap(([step, done]) => (done ? [] : [step]))
        .toSorted()
    );
  };
  await api.dashboard.dismissSetUp.mutate({ dismissed: true });
  expect(await left()).toBeNull();
  await api.dashboard.dismissSetUp.mutate({ dismissed: false });
  expect(await left()).toEqual(['agency', 'clients', 'mail', 'opening', 'quote', 'team']);

  await makeQuote(api);
  await app.as('staff');
  await api.settings.updateAgency.mutate({
    ...(await api.settings.agency.query()),
    address: '12 Mabini Street',
  });
  expect(await left()).toEqual(['mail', 'opening']);

  const [account] = await api.cashAccounts.list.query();
  await api.opening.setStartDay.mutate({ ...(await api.opening.summary.query()), startDay: '2027-03-01' });
  await api.opening.addAccount.mutate({ cashAccountId: account!.id, amount: pesos(10_000), ...once() });
  expect(await left()).toEqual(['mail']);
  await api.mail.save.mutate({
    ...(await api.mail.setUp.query()),
    host: 'mail.example.com',
    from: 'hello@example.com',
  });
  expect(await left()).toBeNull();
});
