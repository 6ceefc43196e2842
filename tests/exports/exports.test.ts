import fc from 'fast-check';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { amountCell } from '#server/features/exports/cells.ts';
import { exportable } from '#server/features/exports/exportable.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { MAX_AMOUNT } from '#shared/currency.ts';
import { type ExportList, exportPath, MAX_EXPORT_ROWS } from '#shared/features/exports.ts';
import { REPORT_EXPORT_PATH } from '#shared/features/reports.ts';
import { listInput } from '#shared/lists.ts';
import { importFile } from '#tests/imports/importing.ts';
import { useApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, makeQuote, payment, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

function ask({ request }: Browser, list: ExportList, format: string, filter = {}) {
  return request({ method: 'POST', url: exportPath(list), payload: { format, filter } });
}

async function csvRows(browser: Browser, list: ExportList, filter = {}) {
  const { body } = await ask(browser, list, 'csv', filter);
  return Papa.parse<Record<string, string>>(body, { header: true, skipEmptyLines: true }).data;
}

async function sheetRows(bytes: Buffer) {
  const [headings, ...rows] = (await readXlsxFile(bytes))[0]!.data;
  return rows.map((cells) => Object.fromEntries(headings!.map((heading, index) => [heading, cells[index]])));
}

const CLIENTS = [
  { name: '김하늘', company: 'A & B <Tours>; "Ltd", _x0041_', birthday: '--02-29', phone: '+63281234567' },
  { name: 'Isla Freight, Inc.', kind: 'company', company: 'Isla Freight, Inc.', email: 'hq@isla.example' },
  { name: 'Juan Dela Cruz Jr.', address: `${'Ñ'.repeat(90)}, Unit 5; Makati`, tags: ['Suki', 'VIP'] },
  { name: 'Niña Peñaflor', company: '=1+1', phone: '+639175550142', birthday: '1990-05-01' },
] as const;

test.each(['csv', 'xlsx', 'vcf'])('clients exported as %s come back unchanged', async (format) => {
  const manager = await app.as('manager');
  const listed = async () =>
    (await manager.api.clients.list.query()).items.map((client) => {
      const { name, kind, company, email, phone, birthday, address, tags } = client;
      return { name, kind, company, email, phone, birthday, address, tags };
    });
  for (const client of CLIENTS) await manager.api.clients.create.mutate(client);
  const before = await listed();
  expect(before).toEqual(expect.arrayContaining(CLIENTS.map((client) => expect.objectContaining(client))));

  const { rawPayload } = await ask(manager, 'clients', format);
  await app.db.client.updateMany({ data: { trashedAt: new Date() } });
  await importFile(app, manager, rawPayload);
  expect(await listed()).toEqual(before);
});

test('each kind of record in a shared list is saved under its own name', async () => {
  const manager = await app.as('manager');
  for (const [list, filter, name] of [
    ['vouchers', { kind: 'expense' }, 'expenses'],
    ['vouchers', { kind: 'transfer' }, 'transfers'],
    ['vouchers', { kind: 'manual' }, 'manual-entries'],
    ['payables', { side: 'payable' }, 'payables'],
    ['payables', { side: 'claim' }, 'due-from-suppliers'],
  ] as const) {
    const { headers } = await ask(manager, list, 'csv', filter);
    expect(headers['content-disposition']).toBe(`attachment; filename="${name}-2027-03-01.csv"`);
  }
});

test('the files hold inert text, the accents, and the birthday as it is shown', async () => {
  const manager = await app.as('manager');
  await manager.api.clients.create.mutate(CLIENTS[3]);

  const csv = await ask(manager, 'clients', 'csv');
  expect(csv.headers['content-disposition']).toBe('attachment; filename="clients-2027-03-01.csv"');
  expect([...csv.rawPayload.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(csv.body).toContain(`\r\nNiña Peñaflor,'=1+1,,'+639175550142,"May 01, 1990",`);
  expect(await sheetRows((await ask(manager, 'clients', 'xlsx')).rawPayload)).toMatchObject([
    { Name: 'Niña Peñaflor', Company: '=1+1', Phone: '+639175550142', Birthday: 'May 01, 1990' },
  ]);
});

test('a vCard gives a phone the surname to sort by, in lines of at most 75 bytes', async () => {
  const manager = await app.as('manager');
  await manager.api.clients.create.mutate(CLIENTS[2]);
  const lines = (await ask(manager, 'clients', 'vcf')).body.split('\r\n');
  expect(lines).toContain('N:Dela Cruz;Juan;;;Jr.');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

test('the file is the whole filtered list in its order, and the audit log says who took what', async () => {
  const manager = await app.as('manager');
  const names = Array.from({ length: 2400 }, (_, index) => `guest ${String(index).padStart(4, '0')}`);
  await app.db.client.createMany({
    data: names.map((name, index) => ({
      name,
      sortName: name,
      searchText: name,
      hotness: index % 2 ? 'hot' : 'cold',
      trashedAt: index === 1 ? new Date() : null,
      createdAt: new Date(),
    })),
  });
  await manager.api.clients.create.mutate({ name: 'Luz Abad', hotness: 'hot' });

  const filter = { search: 'guest', hotness: 'hot', order: 'desc', limit: 5 };
  const expected = names.filter((_, index) => index % 2 && index > 1).toReversed();
  expect((await csvRows(manager, 'clients', filter)).map(({ Name }) => Name)).toEqual(expected);
  const { rawPayload } = await ask(manager, 'clients', 'xlsx', filter);
  expect((await sheetRows(rawPayload)).map(({ Name }) => Name)).toEqual(expected);

  const events = await app.db.event.findMany({ where: { type: 'export.made' }, orderBy: { id: 'asc' } });
  expect(events).toMatchObject([
    { actorId: manager.user.id, recordId: 'clients', data: { format: 'csv', rows: 1199, searched: true } },
    { data: { format: 'xlsx', filters: expect.stringContaining('"hotness":"hot"') } },
  ]);
  expect(JSON.stringify(events.map(({ data }) => data))).not.toContain('guest');
});

test('amounts are numbers in their own currency, days are dates, and no cost leaves', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  const invoice = await makeInvoice(api, { startDate: '2027-04-10' });
  await api.payments.record.mutate(payment(invoice, pesos(1234.55), { method: 'gcash', reference: '007' }));
  const lines = [{ ...TOUR, quantity: '1', unitPrice: 45_000, unitCost: null }];
  await makeQuote(api, { currency: 'JPY', exchangeRate: '0.385', lines });
  const sheet = async (list: ExportList) => sheetRows((await ask(manager, list, 'xlsx')).rawPayload);

  expect(await sheet('quotes')).toMatchObject([
    { Currency: 'JPY', Total: 45_000, Rate: 0.385, 'Total in PHP': 17_325, Status: 'Draft' },
    { Total: 100_000, Departs: new Date('2027-04-10'), Status: 'Accepted' },
  ]);
  expect(await sheet('enquiries')).toMatchObject([{ 'Value in PHP': 17_325 }, { Stage: 'Booked' }]);
  expect(await sheet('bookings')).toMatchObject([{ Number: 'BK-27-0001', Balance: 98_765.45 }]);
  expect(await sheet('payments')).toMatchObject([{ Amount: 1234.55, Method: 'GCash', Reference: '007' }]);
  expect(await csvRows(manager, 'invoices')).toMatchObject([
    { Total: '100000.00', Balance: '98765.45', Due: 'Mar 15, 2027', Status: 'Issued' },
  ]);
  for (const list of ['enquiries', 'quotes', 'bookings', 'invoices', 'payments'] as const)
    expect((await ask(manager, list, 'csv')).body).not.toMatch(/cost|margin|88000|44000|12000/i);
});

test('any amount reaches another reader exact to the centavo', async () => {
  const amounts = fc.sample(fc.integer({ min: -MAX_AMOUNT, max: MAX_AMOUNT }), { seed: 6, numRuns: 600 });
  const rows = [['Amount'], ...amounts.map((amount) => [amountCell(amount)])];
  const read = await sheetRows(await writeTable('xlsx', rows));
  expect(read.map(({ Amount }) => Amount)).toEqual(amounts.map((amount) => amount / 100));
  const lines = (await writeTable('csv', rows)).toString().trim().split('\r\n').slice(1);
  expect(lines.map((line) => Number(line.replace('.', '')))).toEqual(amounts);
});

test('an export needs the export permission and the list’s own', async () => {
  const staff = await app.as('staff');
  await makeInvoice(staff.api);
  const answers = async () => {
    const lists = ['clients', 'invoices', 'payments'] as const;
    return (await Promise.all(lists.map((list) => ask(staff, list, 'csv')))).map((each) => each.statusCode);
  };
  const payload = { format: 'csv', filter: { id: 'sales-by-month' } };
  const revenue = async ({ request }: Browser) =>
    (await request({ method: 'POST', url: REPORT_EXPORT_PATH, payload })).statusCode;
  expect(await answers()).toEqual([403, 403, 403]);
  expect(await revenue(staff)).toBe(403);
  await app.db.rolePermission.create({ data: { role: 'staff', permission: 'export:view' } });
  expect(await answers()).toEqual([200, 403, 403]);
  expect([await revenue(staff), await revenue(await app.as('accountant'))]).toEqual([403, 200]);
});

test('a bad request is refused with a sentence, and an empty list gives its headings', async () => {
  const manager = await app.as('manager');
  await makeClient(manager.api);
  const sentence = async (...request: [ExportList, string, object?]) =>
    (await ask(manager, ...request)).json().error.message;
  expect(await sentence('quotes', 'vcf')).toContain('Only clients can be exported as vCards');
  expect(await sentence('clients', 'pdf')).toContain('Choose csv, xlsx or vcf');
  expect(await sentence('clients', 'csv', { status: 'asleep' })).toContain('status');
  expect(await app.db.event.count({ where: { type: 'export.made' } })).toBe(0);
  expect((await ask(manager, 'quotes', 'csv')).body).toMatch(/^\ufeffNumber,.*\r\n$/);
});

test('a list past the limit is refused on its first page', async () => {
  const list = async () => ({ items: [], total: MAX_EXPORT_ROWS + 1, nextCursor: 'more' });
  const long = exportable({ name: 'clients', needs: 'crm:view', input: listInput, list, columns: {} });
  await expect(long.write(app.ctx, { format: 'xlsx', filter: {} })).rejects.toThrow(
    'This list has 250,001 rows, and one export takes at most 250,000 rows.',
  );
});
