import { expect, test } from 'vitest';
import { sum } from '#shared/currency.ts';
import { useApp } from '#tests/support/app.ts';
import { makeInvoice, payment, pesos } from '#tests/support/sales.ts';
import { tradeForTwoMonths } from './agency.ts';
import { allRecords, BOTH, MARCH, table } from './reading.ts';

const app = useApp();

test('each report gives the figures of two months of trade', async () => {
  const { api } = await tradeForTwoMonths(app);
  const shows = async (id, expected, period?) =>
    expect.soft(await table(api, id, period), id).toEqual(expected);

  const sales = [153_800, 23_900, 15.5];
  const visa = [5_800, 5_900, 101.7];
  const [kyoto, bali] = [
    [100_000, 12_000, 12],
    [48_000, 6_000, 12.5],
  ];
  await shows('sales-by-month', [
    ['Mar 2027', 150_000, 20_000, 13.3],
    ['Apr 2027', 3_800, 3_900, 102.6],
    sales,
  ]);
  await shows('sales-by-agent', [
    ['Ana Reyes', ...kyoto],
    ['Ben Cruz', ...bali],
    ['No booking', ...visa],
    sales,
  ]);
  await shows('sales-by-destination', [
    ['Kyoto', ...kyoto],
    ['Bali', ...bali],
    ['No destination', ...visa],
    sales,
  ]);
  await shows('sales-by-supplier', [
    ['Sakura Tours', ...kyoto],
    ['=Villas()', ...bali],
    ['No supplier', ...visa],
    sales,
  ]);

  await shows(
    'receivables',
    [
      ['Not overdue', 2, 80_000],
      ['1 to 30 days late', 1, 50_000],
      [3, 130_000],
    ],
    { to: '2027-03-15' },
  );
  await shows(
    'receivables',
    [
      ['Not overdue', 1, 40_000],
      ['1 to 30 days late', 1, 30_000],
      [2, 70_000],
    ],
    MARCH,
  );
  await shows('receivables', [
    ['1 to 30 days late', 1, 41_000],
    ['31 to 60 days late', 1, 28_000],
    [2, 69_000],
  ]);
  await shows(
    'receivables',
    [
      ['61 to 90 days late', 1, 41_000],
      ['Over 90 days late', 1, 28_000],
      [2, 69_000],
    ],
    { to: '2027-07-19' },
  );
  await shows(
    'payables',
    [
      ['Not overdue', 1, 24_000],
      ['1 to 30 days late', 1, 88_000],
      [2, 112_000],
    ],
    MARCH,
  );
  await shows('payables', [
    ['31 to 60 days late', 1, 88_000],
    [1, 88_000],
  ]);
  await shows('money-held', [['Held for suppliers', 52_800]], MARCH);
  await shows('money-held', [
    ['Held for suppliers', 51_920],
    ['Advanced for clients', 24_000],
  ]);

  const april = [4_900, -24_000, 0, 0, -19_100, 85_900];
  await shows('cash-flow', [
    ['Mar 2027', 60_000, 0, -5_000, 50_000, 105_000, 105_000],
    ['Apr 2027', ...april],
    [64_900, -24_000, -5_000, 50_000, 85_900, 85_900],
  ]);
  await shows('cash-flow', [['Apr 2027', ...april], april], { from: '2027-04-02' });
  await shows('profit-and-loss', [
    ['Commission', 23_800],
    ['Exchange differences', 100],
    ['Rent', -5_000],
    [18_900],
  ]);
  await shows(
    'trial-balance',
    [
      ['Cash, bank and wallets', 105_000, 5_900, 25_000, 85_900, 0],
      ['Receivable from clients', 70_000, 6_800, 7_800, 69_000, 0],
      ['Due from suppliers', 2_000, 0, 0, 2_000, 0],
      ['Payable to suppliers', -112_000, 24_000, 0, 0, 88_000],
      ['Owner’s equity', -50_000, 0, 0, 0, 50_000],
      ['Commission', -20_000, 2_000, 5_800, 0, 23_800],
      ['Exchange differences', 0, 0, 100, 0, 100],
      ['Sales paid direct', -20_000, 0, 0, 0, 20_000],
      ['Cost of sales paid direct', 20_000, 0, 0, 20_000, 0],
      ['Office expenses', 5_000, 0, 0, 5_000, 0],
      [0, 38_700, 38_700, 181_900, 181_900],
    ],
    { from: '2027-04-01' },
  );
  await shows(
    'journal',
    [
      ['Invoice issued', 130_000, 130_000],
      ['Client paid', 60_000, 60_000],
      ['Supplier’s commission due', 22_000, 22_000],
      ['Expense', 5_000, 5_000],
      ['Manual entry', 50_000, 50_000],
      [267_000, 267_000],
    ],
    MARCH,
  );

  await shows('quote-conversion', [
    ['Ana Reyes', 2, 1, 0, 1, 50, 100_000],
    ['Ben Cruz', 1, 0, 0, 1, 100, 30_000],
    [3, 1, 0, 2, 66.7, 130_000],
  ]);
  await shows('clients', [
    ['Mar 2027', 2, 2, 100, 2, 130_000],
    ['Apr 2027', 1, 0, 0, 0, 0],
    [3, 2, 66.7, 2, 130_000],
  ]);
  await shows('bookings', [
    ['Mar 2027', 2, 0, 130_000],
    [2, 0, 130_000],
  ]);
});

test('the records behind every row and figure add up to it, page by page, and link to their pages', async () => {
  const { api, kyoto, kyotoInvoice } = await tradeForTwoMonths(app);
  const counts = {
    receivables: 'items',
    payables: 'items',
    'quote-conversion': 'quotes',
    clients: 'clients',
    bookings: 'bookings',
    tasks: 'tasks',
    'lead-sources': 'clients',
    'members-by-tier': 'members',
    'repeat-bookings': 'clients',
  };

  for (const { id } of await api.reports.list.query()) {
    const { rows, totals, figures } = await api.reports.run.query({ id, ...BOTH });
    for (const { key, values } of [...rows, { key: 'all', values: totals }]) {
      const records = await allRecords(api, { id, ...BOTH, row: key }, key === 'all' ? 2 : 200);
      const expected = id === 'money-held' ? { [key]: values.amount } : values;
      const columns = Object.keys(records.totals).filter((column) => column in expected);
      // Held and advanced have no joint total, and tasks are only counted.
      expect(columns.length === 0, `${id} ${key}`).toBe(
        id === 'tasks' || (id === 'money-held' && key === 'all'),
      );
      for (const column of columns) {
        const added = sum(records.items.map((item) => Number(item.values[column])));
        expect([added, records.totals[column]], `${id} ${key} ${column}`).toEqual([
          expected[column],
          expected[column],
        ]);
      }
      expect(new Set(records.items.map((item) => item.id)).size).toBe(records.total);
      expect(records.items, `${id} ${key}`).toHaveLength(values[counts[id]] ?? records.total);
      for (const { url } of records.items) expect(url, `${id} ${key}`).toMatch(/^\/[a-z/-]+\/[\da-f-]{36}$/);
    }
    for (const { row, value } of figures.filter(({ row, type }) => row !== 'all' && type !== 'percent')) {
      const records = await api.reports.records.query({ id, ...BOTH, row });
      expect(Object.values(records.totals), `${id} ${row}`).toContain(value);
    }
  }

  expect((await allRecords(api, { id: 'sales-by-destination', row: 'to:kyoto' })).items).toMatchObject([
    {
      url: `/bookings/${kyoto.id}`,
      values: { number: kyoto.number, client: 'María Muñoz', day: '2027-03-01' },
    },
  ]);
  expect((await allRecords(api, { id: 'receivables', row: '1-30' })).items).toMatchObject([
    { url: `/invoices/${kyotoInvoice.id}`, values: { due: '2027-04-20', late: 10 } },
  ]);
});

test('a closed month reports the same after a void, a new supplier, due date and destination', async () => {
  const { api, kyoto, kyotoInvoice, villas, baliInvoice } = await tradeForTwoMonths(app);
  const reports = (await api.reports.list.query()).filter(({ group }) => group !== 'Clients');
  const march = () =>
    Promise.all(
      reports.map(async ({ id }) => [
        id,
        await table(api, id, MARCH),
        await allRecords(api, { id, ...MARCH }),
      ]),
    );
  await app.db.closedMonth.create({ data: { month: new Date(MARCH.from), closedAt: app.clock.now() } });
  const before = await march();

  const { id } = kyoto.lines[0]!;
  const version = async () => (await api.payables.get.query({ id })).version;
  await api.payables.correct.mutate({
    id,
    version: await version(),
    reason: 'Rebooked',
    supplierId: villas.id,
    cost: pesos(90_000),
  });
  await api.payables.setDueDate.mutate({ id, version: await version(), dueDate: '2027-06-01' });
  await app.db.booking.update({ where: { id: kyoto.id }, data: { destination: 'Osaka' } });
  await app.db.booking.update({ where: { id: kyoto.id }, data: { destination: 'BALI' } });
  const [rent] = (await api.vouchers.list.query({ kind: 'expense' })).items;
  await api.vouchers.void.mutate({ id: rent!.id, reason: 'Entered twice' });
  await api.payments.record.mutate(payment(baliInvoice, pesos(500), { date: '2027-03-25' }));

  expect(await march()).toEqual(before);
  expect((await allRecords(api, { id: 'payables' })).items).toMatchObject([
    { values: { supplier: '=Villas()', due: '2027-06-01', amount: pesos(90_000) } },
  ]);

  expect((await table(api, 'sales-by-supplier')).slice(0, 2)).toEqual([
    ['=Villas()', 148_000, 16_000, 10.8],
    ['No supplier', 5_800, 5_900, 101.7],
  ]);

  await api.closing.reopen.mutate({ month: MARCH.from, reason: 'A wrong destination' });
  expect((await table(api, 'sales-by-destination', MARCH))[0]).toEqual(['BALI', 150_000, 20_000, 13.3]);

  await api.invoices.void.mutate({ id: kyotoInvoice.id, reason: 'Billed by mistake' });
  expect((await table(api, 'sales-by-supplier')).slice(0, -1)).toEqual([
    ['=Villas()', 48_000, 6_000, 12.5],
    ['No supplier', 5_800, 5_900, 101.7],
  ]);
});

test('a later rate never moves a report', async () => {
  const { api } = await app.as('admin');
  await api.rates.set.mutate({ day: '2027-03-01', rates: { USD: '58.20', JPY: '0.385' } });
  for (const [currency, unitPrice] of [
    ['PHP', pesos(10_000)],
    ['USD', 125_000],
    ['JPY', 45_000],
  ] as const)
    await makeInvoice(api, { currency, lines: [{ description: 'Tour', quantity: '1', unitPrice }] });
  const figures = async () => [
    (await api.reports.run.query({ id: 'sales-by-month' })).totals.sales,
    (await api.reports.run.query({ id: 'receivables' })).totals.amount,
  ];

  expect(await figures()).toEqual([pesos(100_075), pesos(100_075)]);
  await app.travelTo('2027-03-02T02:00:00Z');
  await api.rates.set.mutate({ day: '2027-03-02', rates: { USD: '60' } });
  expect(await figures()).toEqual([pesos(100_075), pesos(100_075)]);
});
