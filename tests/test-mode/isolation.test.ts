import { afterAll, expect, test } from 'vitest';
import { exportPath } from '#shared/features/exports.ts';
import { reportInput } from '#shared/features/reports.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf } from '#tests/pdf/read-pdf.ts';
import { useApp } from '#tests/support/app.ts';
import { type Browser, refusal } from '#tests/support/browser.ts';
import { payment, pesos } from '#tests/support/sales.ts';
import { LATER, sellEverything, SOLD_AT } from './whole-sale.ts';
import { LOGS, procedures, readAll, snapshot } from './world.ts';

const smtp = await startSmtp();
const app = useApp({ ...smtp.settings, PUBLIC_URL: 'https://lakbay.example.com' });
afterAll(() => smtp.close());

const PERIOD = { from: '2027-03-01', to: '2027-03-31' };
const REAL_NUMBER = /(?<!TEST-)\b(QT|CON|BK|INV|TRIP)-27-/;
const SALES = /^(quotes|quoteLinks|contracts|bookings|invoices|trips|changes)\./;
/** All but those that tell of the server itself, or of who did what. */
const SCREENS = /^(?!(admin|audit|jobs|backups|knowledge|help|profile|users|auth|testMode)\.)/;
const EXPORTS = 'clients enquiries quotes contracts bookings trips tasks invoices payables'.split(' ');

/** The tables that hold test records and their parts. No other may change while they exist. */
const TEST_TABLES =
  `Quote QuoteOption QuoteLine Contract ClientLink Booking BookingTraveller BookingChange SaleLine
  Invoice InvoiceLine InvoiceInstalment CreditNote CreditNoteLine Trip TripItem Task TaskNote Note Document StoredFile
  files Event Counter`.split(/\s+/);

async function letTimePass({ api }: Browser) {
  await app.work();
  await app.travelTo(LATER);
  for (const name of ['daily', 'hourly'] as const) {
    await api.jobs.run.mutate({ name });
    await app.work();
  }
  // Notices made by the last run are dispatched by the next sweep.
  await app.work();
}

async function everyScreen(viewer: Browser, clientId: string) {
  const input = { ...PERIOD, year: 2027, month: PERIOD.from, side: 'payable', query: '27' };
  const screens = {
    all: await readAll(viewer, SCREENS, input),
    ofClient: await readAll(viewer, SCREENS, { ...input, id: clientId, clientId }),
    reports: [],
    exports: [],
  };
  for (const id of reportInput.shape.id.options)
    screens.reports.push(await viewer.api.reports.run.query({ id, ...PERIOD }));
  for (const list of EXPORTS) {
    const file = await viewer.request({ method: 'POST', url: exportPath(list), payload: { format: 'csv' } });
    expect(file.statusCode, list).toBe(200);
    screens.exports.push(file.body);
  }
  return screens;
}

/** Tries to read and change each record through every procedure of the sale, and names those that answered. */
async function reach(caller: Browser, { token: _token, ...records }) {
  const answered = [];
  for (const [type, { id, number }] of Object.entries(records)) {
    const named = { id, [`${type}Id`]: id };
    const { version } = await app.db[type].findUniqueOrThrow({ where: { id } });
    const payload = {
      ...named,
      version,
      reason: 'Oops',
      title: 'Oops',
      dueDate: '2027-04-01',
      to: 'a@example.com',
    };
    for (const path of procedures('mutation', SALES)) {
      const { statusCode } = await caller.request({ method: 'POST', url: `/trpc/${path}`, payload });
      if (statusCode < 400 || statusCode >= 500) answered.push(`${path} ${type}`);
    }
    for (const [path, body] of Object.entries(await readAll(caller, SALES, named)))
      if (body.includes(number)) answered.push(`${path} ${type}`);
    const pdf = await caller.request({ url: `/pdf/${type === 'booking' ? 'voucher' : type}s/${id}` });
    if (pdf.statusCode !== 404) answered.push(`PDF ${type}`);
  }
  return answered;
}

/** Less the lines of the audit log that say who switched, cleared and exported. */
async function tables() {
  const held = await snapshot(app, LOGS);
  return { ...held, Event: held.Event.filter((row) => !/"type": "(user\.test_|export\.)/.test(row)) };
}

test(
  'a whole sale in test mode changes nothing real, and clearing it leaves every table as it was',
  { timeout: 150_000 },
  async () => {
    const [admin, tester] = [await app.as('admin'), await app.as('manager')];
    const { api } = admin;
    for (const { key, version } of await api.automation.list.query())
      await api.automation.update.mutate({ key, version, enabled: true });
    await api.clientLinks.updateSettings.mutate({ version: 1, enabled: true });
    await api.loyalty.saveSettings.mutate({ version: 1, autoEnrol: true });
    const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Kansai Tours' });
    const [customer, lead] = await Promise.all(
      ['Luz', 'Ben'].map(async (name) => {
        const { id: clientId } = await api.clients.create.mutate({ name, email: `${name}@example.com` });
        const { id: travellerId } = await api.travellers.create.mutate({
          clientId,
          name,
          passportExpiry: '2027-05-01',
        });
        return { clientId, travellerId, supplierId };
      }),
    );
    const feed = new URL((await tester.api.calendarFeed.create.mutate()).url).pathname;

    // The same sale made for real moves everything that the test one must leave alone.
    const real = await sellEverything(app, tester, customer);
    await api.payments.record.mutate(payment(real.invoice, pesos(1000)));
    await letTimePass(admin);
    const screens = await everyScreen(admin, lead.clientId);
    const [sent, calendar] = [smtp.inbox.length, (await app.visitor().request({ url: feed })).body];
    const before = await tables();
    expect(Object.keys(before)).toEqual(
      expect.arrayContaining([
        'JournalLine',
        'SaleChange',
        'Enquiry',
        'Email',
        'RuleFiring',
        'Notification',
        'MileEntry',
      ]),
    );
    expect(Object.keys(screens.all).length).toBeGreaterThan(50);
    expect([sent > 5, calendar]).toEqual([true, expect.stringContaining('Japan in spring')]);

    await app.travelTo(SOLD_AT);
    await tester.api.testMode.set.mutate({ on: true });
    const made = await sellEverything(app, tester, lead);
    await letTimePass(admin);

    const { quote, contract, booking, invoice, trip } = made;
    expect([quote, contract, booking, invoice, trip].map(({ number }) => number)).toEqual(
      ['QT', 'CON', 'BK', 'INV', 'TRP'].map((series) => `TEST-${series}-2027-000001`),
    );
    for (const [path, { id }] of Object.entries({
      quotes: quote,
      contracts: contract,
      vouchers: booking,
      invoices: invoice,
      trips: trip,
    }))
      expect((await fetchPdf(tester, `/pdf/${path}/${id}`)).text, path).toMatch(/TEST(?!-)/);

    const during = await tables();
    const changed = Object.keys(during).filter((name) => String(during[name]) !== String(before[name] ?? ''));
    expect(changed.filter((name) => !TEST_TABLES.includes(name))).toEqual(['User']);
    for (const name of TEST_TABLES)
      expect(during[name] ?? [], name).toEqual(expect.arrayContaining(before[name] ?? []));
    expect(during.Counter.filter((row) => !row.includes('TEST-'))).toEqual(before.Counter);
    expect(await everyScreen(admin, lead.clientId)).toEqual(screens);
    expect([smtp.inbox.length, (await app.visitor().request({ url: feed })).body]).toEqual([sent, calendar]);

    // Only what is itself real, such as the books, still names a real record to the tester.
    const seen = await everyScreen(tester, customer.clientId);
    const naming = [seen.all, seen.ofClient]
      .flatMap(Object.entries)
      .filter(([, body]) => REAL_NUMBER.test(body));
    expect([...new Set(naming.map(([path]) => path))].sort()).toEqual([
      'clientOverview.timeline',
      'closing.checklist',
      'emails.list',
      'invoices.statement',
      'notifications.list',
      'payables.list',
      'search.global',
      'tax.sales',
    ]);
    const { groups } = JSON.parse(seen.all['search.global']).result.data;
    const { items } = JSON.parse(seen.ofClient['clientOverview.timeline']).result.data;
    const entries = [...groups, ...items].filter((entry) => REAL_NUMBER.test(JSON.stringify(entry)));
    expect(entries.map(({ type }) => type).filter((type) => !/^(email|payment|miles)/.test(type))).toEqual(
      [],
    );
    expect(EXPORTS.filter((_, at) => REAL_NUMBER.test(seen.exports[at]))).toEqual(['payables']);
    expect(await reach(tester, real)).toEqual([]);
    expect(await reach(admin, made)).toEqual([]);
    const { options } = await tester.api.quotes.get.query(quote);
    const asPackage = { id: quote.id, optionId: options[0].id, name: 'Kyoto', category: 'city' } as const;
    expect((await refusal(tester.api.quotes.saveAsPackage.mutate(asPackage))).reason).toBe(
      'TEST_NOT_PACKAGED',
    );
    expect(await tables()).toEqual(during);

    expect(await tester.api.testMode.clear.mutate()).toMatchObject({
      quotes: 6,
      contracts: 3,
      bookings: 4,
      trips: 2,
    });
    await tester.api.testMode.set.mutate({ on: false });
    await letTimePass(admin);
    expect(await tables()).toEqual(before);
    expect((await refusal(app.visitor().api.signing.open.mutate({ token: made.token }))).reason).toBe(
      'DEAD_CLIENT_LINK',
    );
  },
);
