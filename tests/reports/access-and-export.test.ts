import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { periodAround, REPORT_EXPORT_PATH } from '#shared/features/reports.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, pesos } from '#tests/support/sales.ts';
import { bill, line, tradeForTwoMonths } from './agency.ts';
import { MARCH, table } from './reading.ts';

const app = useApp();

test('an export holds the table or its records, with amounts as numbers and text inert', async () => {
  const { owner } = await tradeForTwoMonths(app);
  const file = (format: string, filter: object) =>
    owner.request({ method: 'POST', url: REPORT_EXPORT_PATH, payload: { format, filter } });

  const csv = await file('csv', { id: 'sales-by-supplier', ...MARCH });
  expect(csv.headers['content-disposition']).toContain('sales-by-supplier-2027-03-01-to-2027-03-31.csv');
  expect(Papa.parse(csv.body, { skipEmptyLines: true }).data).toEqual([
    ['Supplier', 'Sales', 'Net commission', 'Margin (%)'],
    ['Sakura Tours', '100000.00', '12000.00', '12'],
    ["'=Villas()", '50000.00', '8000.00', '16'],
    ['Total', '150000.00', '20000.00', '13.3'],
  ]);

  const xlsx = await file('xlsx', { id: 'payables', to: MARCH.to, row: 'current' });
  expect((await readXlsxFile(xlsx.rawPayload))[0]!.data).toEqual([
    ['Supplier', 'Sale', 'For', 'Due', 'Days late', 'Owed'],
    ['=Villas()', expect.any(String), 'Tour', new Date('2027-04-15'), null, 24_000],
  ]);
  expect(await app.db.event.count({ where: { type: 'export.made' } })).toBe(2);
});

test('money needs finance, commission needs costs, and test records count nowhere', async () => {
  const [admin, staff, bookkeeper] = [
    await app.as('admin'),
    await app.as('staff'),
    await app.as('bookkeeper'),
  ];
  await makeInvoice(admin.api);
  const { id: clientId } = await makeClient(admin.api);
  await app.db.user.update({ where: { id: admin.user.id }, data: { testMode: true } });
  await bill(admin.api, (await makeBooking(admin.api, { clientId, lines: [line(7, 1)] })).id, '2027-03-15');

  const open = (await staff.api.reports.list.query()).map(({ id }) => id);
  expect(open).toEqual([
    'quote-conversion',
    'clients',
    'lead-sources',
    'bookings',
    'tasks',
    'members-by-tier',
    'miles-by-month',
    'repeat-bookings',
  ]);
  for (const { id } of (await admin.api.reports.list.query()).filter(({ id }) => !open.includes(id))) {
    expect((await refusal(staff.api.reports.run.query({ id }))).reason).toBe('NOT_ALLOWED');
    expect((await refusal(staff.api.reports.records.query({ id }))).reason).toBe('NOT_ALLOWED');
  }
  expect((await table(staff.api, 'bookings')).at(-1)).toEqual([1, 0, 100_000]);
  expect((await table(staff.api, 'quote-conversion')).at(-1)).toEqual([1, 0, 0, 1, 100, 100_000]);
  expect((await table(staff.api, 'clients')).at(-1)).toEqual([2, 1, 50, 1, 100_000]);

  await app.db.rolePermission.deleteMany({ where: { role: 'bookkeeper', permission: 'costs:view' } });
  expect((await bookkeeper.api.reports.run.query({ id: 'sales-by-agent' })).totals).toEqual({
    sales: pesos(100_000),
  });
  expect(JSON.stringify(await bookkeeper.api.reports.records.query({ id: 'sales-by-agent' }))).not.toMatch(
    /commission/i,
  );
  expect((await refusal(bookkeeper.api.reports.run.query({ id: 'journal' }))).reason).toBe('NOT_ALLOWED');

  await app.db.rolePermission.deleteMany({ where: { role: 'bookkeeper', permission: 'finance:view' } });
  const payload = { format: 'csv', filter: { id: 'sales-by-month' } };
  for (const { request } of [staff, bookkeeper])
    expect((await request({ method: 'POST', url: REPORT_EXPORT_PATH, payload })).statusCode).toBe(403);
});

test('a bad period, row or cursor is refused with its reason or finds nothing', async () => {
  const { api } = await app.as('admin');
  const problems = async (input) =>
    (await refusal(api.reports.records.query({ id: 'cash-flow', ...input }))).fields;

  expect(await problems({ from: '2027-03-02', to: '2027-03-01' })).toEqual({
    to: 'Choose a last day on or after the first',
  });
  expect(await problems({ to: '2027-02-30' })).toEqual({ to: 'Enter a real date' });
  expect(await problems({ row: 'March' })).toEqual({ row: 'Choose a month by its first day' });
  expect(await problems({ cursor: 'e30' })).toHaveProperty('cursor');
  for (const { id } of await api.reports.list.query()) {
    const everything = { id, from: '1900-01-01', to: '2199-12-31' };
    expect((await table(api, id, everything)).flat().filter(Boolean)).toEqual([]);
    expect((await api.reports.records.query({ ...everything, row: '2199-12-31' })).total).toBe(0);
  }
  expect(periodAround('2028-05-31', 'quarter', -1)).toEqual({ from: '2028-01-01', to: '2028-03-31' });
  expect(periodAround('2027-01-31', 'month', -1)).toEqual({ from: '2026-12-01', to: '2026-12-31' });
});
