import { afterAll, beforeEach, expect, test } from 'vitest';
import { runRules } from '#server/features/automation/run-rules.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const smtp = await startSmtp();
const app = useApp({ ...smtp.settings, PUBLIC_URL: 'https://lakbay.example.com' });
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const goTo = (day: string, time = '09:00') => app.travelTo(`${day}T${time}:00+08:00`);
const client = async (api: Api, name: string, more = {}) =>
  (await api.clients.create.mutate({ name, email: `${name.toLowerCase()}@example.com`, ...more })).id;

async function change(api: Api, key: string, fields: object = { enabled: true }) {
  const { version } = (await api.automation.list.query()).find((rule) => rule.key === key);
  await api.automation.update.mutate({ key, version, ...fields });
}

async function manager(...keys: string[]) {
  const { api, user } = await app.as('manager');
  for (const key of keys) await change(api, key);
  return { api, user };
}

/** Runs the rules twice, and says who got what. */
async function mailOn(day: string) {
  await goTo(day);
  smtp.reset();
  await Promise.all([runRules(app.ctx), runRules(app.ctx)]);
  await app.work();
  return smtp.inbox
    .filter(({ recipients }) => !/^(manager|staff|admin)-/.test(recipients[0]))
    .map(({ recipients, subject }) => `${recipients[0].split('@')[0]}: ${subject}`)
    .sort();
}

async function sentQuote(api: Api, name: string) {
  const { id } = await makeQuote(api, { clientId: await client(api, name), validUntil: '2027-04-30' });
  await api.quotes.send.mutate({ id });
  return id;
}

test('only the birthday rule starts on, and an edit is checked', async () => {
  const { api } = await manager();
  const rules = await api.automation.list.query();
  expect(rules.map(({ days }) => days)).toEqual([0, 3, 3, 3, 7, 2, 0, 365]);
  expect(rules.filter(({ enabled }) => enabled).map(({ key }) => key)).toEqual(['birthday']);
  expect((await refusal(change(api, 'quote', { days: 0 }))).fields).toHaveProperty('days');
  await change(api, 'quote', { days: 5 });
  const stale = api.automation.update.mutate({ key: 'quote', version: 1, enabled: true });
  expect((await refusal(stale)).reason).toBe('STALE_VERSION');
  for (const { key } of rules) expect((await api.automation.next.query({ key })).items).toEqual([]);
});

test('a welcome goes to a client who is added, and to no earlier, imported or opted-out one', async () => {
  const { api } = await manager();
  await client(api, 'Earlier');
  await goTo('2027-03-01', '11:00');
  await change(api, 'welcome');
  await client(api, 'Ana');
  await client(api, 'Quiet', { marketingConsent: 'opted_out' });
  const imported = { name: 'Imp', email: 'imp@example.com', sortName: 'imp', searchText: 'imp' };
  await app.db.client.create({ data: { ...imported, createdAt: app.clock.now() } });
  expect(await mailOn('2027-03-02')).toEqual(['ana: Welcome to Lakbay']);
  expect(await mailOn('2027-03-03')).toEqual([]);
});

test('a quote is followed up once, unless it is backlog, answered, a draft or a test', async () => {
  const { api, user } = await manager();
  await sentQuote(api, 'Backlog');
  await goTo('2027-03-05');
  await change(api, 'quote');
  await sentQuote(api, 'Ana');
  await api.quotes.accept.mutate({ id: await sentQuote(api, 'Booked') });
  await makeQuote(api, { clientId: await client(api, 'Draft') });
  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  await sentQuote(api, 'Trial');
  await app.db.user.update({ where: { id: user.id }, data: { testMode: false } });

  const { items } = await api.automation.next.query({ key: 'quote' });
  expect(items).toMatchObject([{ day: '2027-03-08', client: { name: 'Ana' } }]);
  expect(await mailOn('2027-03-07')).toEqual([]);
  expect(await mailOn('2027-03-08')).toEqual(['ana: Any questions about Japan in spring?']);
  expect(await mailOn('2027-03-09')).toEqual([]);
  expect((await api.automation.sent.query({ key: 'quote' })).items).toMatchObject([{ status: 'sent' }]);
});

test('a shorter delay mails no backlog, and a task goes to the owner instead of an email', async () => {
  const { api, user } = await manager();
  await change(api, 'quote', { enabled: true, days: 30 });
  await sentQuote(api, 'Backlog');
  await goTo('2027-03-10');
  await change(api, 'quote', { days: 2, action: 'task' });
  await sentQuote(api, 'Ana');
  expect(await mailOn('2027-03-12')).toEqual([]);
  expect(await app.db.task.findMany()).toMatchObject([
    { title: expect.stringMatching(/^Follow up QT-\S+ with Ana$/), assigneeId: user.id },
  ]);
});

test('an unsigned contract is reminded with a link that is never stored', async () => {
  const { api } = await manager('contract');
  for (const name of ['Ana', 'Gone']) {
    const clientId = await client(api, name);
    const { id } = await api.contracts.create.mutate({ clientId, title: 'Terms', body: 'We agree.' });
    await api.contracts.send.mutate({ id, email: null });
    if (name === 'Gone') await api.contracts.withdraw.mutate({ id });
  }
  expect(await mailOn('2027-03-03')).toEqual([]);
  expect(await mailOn('2027-03-04')).toEqual(['ana: Waiting for your signature: Terms']);
  expect(smtp.inbox[0].text).toMatch(/\/contract-sign\/[\w-]{43}/);
  expect(await app.db.email.count({ where: { body: { contains: 'contract-sign' } } })).toBe(0);
  expect(await mailOn('2027-03-05')).toEqual([]);
});

const PLAN = [
  { kind: 'fixed', amount: pesos(20_000), dueDate: '2027-03-13' },
  { kind: 'equal', dueDate: '2027-04-13' },
] as const;

test('a reminder that fell due while the app was down goes once, and once more when overdue', async () => {
  const { api } = await manager('instalment');
  const clientId = await client(api, 'Ana', { marketingConsent: 'opted_out' });
  const { number } = await makeInvoice(api, { clientId, plan: [...PLAN] });
  expect(await mailOn('2027-03-09')).toEqual([]);
  expect(await mailOn('2027-03-11')).toEqual([`ana: Payment due Mar 13, 2027 for ${number}`]);
  expect(smtp.inbox.at(-1).text).toContain('₱20,000.00 is due');
  expect(await mailOn('2027-03-13')).toEqual([]);
  expect(await mailOn('2027-03-14')).toEqual([`ana: Payment overdue for ${number}`]);
  expect(await mailOn('2027-03-15')).toEqual([]);
  expect(await mailOn('2027-04-20')).toEqual([`ana: Payment overdue for ${number}`]);
  expect(smtp.inbox.find(({ subject }) => subject.startsWith('Payment overdue for')).text).toContain(
    '₱100,000.00',
  );

  const staff = await app.as('staff');
  expect((await refusal(staff.api.automation.sent.query({ key: 'instalment' }))).reason).toBe('NOT_ALLOWED');
});

test('a reminder is checked again before it goes, and skips drafts and opening invoices', async () => {
  const { api } = await manager('instalment');
  const paid = await makeInvoice(api, { clientId: await client(api, 'Paid') });
  const part = await makeInvoice(api, { clientId: await client(api, 'Part') });
  for (const name of ['Draft', 'Opening']) {
    const booking = await makeBooking(api, { clientId: await client(api, name) });
    const { id } = await api.invoices.createFromBooking.mutate({
      bookingId: booking.id,
      dueDate: '2027-03-15',
    });
    if (name === 'Draft') continue;
    await api.invoices.issue.mutate({ id });
    await app.db.$executeRawUnsafe(`DO $$ BEGIN SET LOCAL session_replication_role = replica;
      UPDATE "Invoice" SET opening = true, "bookingId" = NULL WHERE id = '${id}'; END $$`);
  }
  await goTo('2027-03-12', '00:00');
  await runRules(app.ctx);
  await api.payments.record.mutate(payment(paid, pesos(100_000)));
  await api.payments.record.mutate(payment(part, pesos(40_000)));

  expect(await mailOn('2027-03-12')).toEqual([`part: Payment due Mar 15, 2027 for ${part.number}`]);
  expect(smtp.inbox.find(({ recipients }) => recipients[0].startsWith('part')).text).toContain('₱60,000.00');
  const { items } = await api.automation.sent.query({ key: 'instalment' });
  expect(items.map(({ client: { name }, status }) => `${name} ${status}`).sort()).toEqual([
    'Paid expired',
    'Part sent',
  ]);
});

test('a confirmed trip gets a note before and a welcome after, then a win-back if its client opted in', async () => {
  const { api } = await manager('departure', 'homecoming', 'win_back');
  const trip = { destination: 'Kyoto', startDate: '2027-03-20', endDate: '2027-03-25' };
  const consents = { Ana: 'opted_in', Ben: 'not_asked', Pending: 'not_asked', Cancelled: 'opted_in' };
  for (const [name, marketingConsent] of Object.entries(consents)) {
    const { id } = await makeBooking(api, {
      ...trip,
      clientId: await client(api, name, { marketingConsent }),
    });
    if (name !== 'Pending') await api.bookings.confirm.mutate({ id });
    if (name === 'Cancelled')
      await app.db.booking.update({
        where: { id },
        data: { status: 'cancelled', cancelledAt: app.clock.now(), cancelReason: 'Ill' },
      });
  }
  expect(await mailOn('2027-03-12')).toEqual([]);
  const note = 'Your trip to Kyoto starts Mar 20, 2027';
  expect(await mailOn('2027-03-13')).toEqual([`ana: ${note}`, `ben: ${note}`]);
  expect(await mailOn('2027-03-26')).toEqual([]);
  expect(await mailOn('2027-03-27')).toEqual(['ana: Welcome home, Ana', 'ben: Welcome home, Ben']);
  expect(await mailOn('2028-02-28')).toEqual([]);
  expect(await mailOn('2028-02-29')).toEqual(['ana: It has been a while, Ana']);
  expect(await mailOn('2028-03-01')).toEqual([]);
});

test('one click unsubscribes the address, for everyone who shares it, even from a queued email', async () => {
  const { api } = await manager('welcome');
  const id = await client(api, 'Ana');
  await mailOn('2027-03-02');
  const [{ headers, text }] = smtp.inbox;
  const header = (name: string) => headers.find(({ key }) => key === name).value;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const { href, pathname: url } = new URL(header('list-unsubscribe').slice(1, -1));
  expect(text).toContain(href);

  await goTo('2027-03-03', '01:00');
  await client(api, 'Sister', { email: 'ana@example.com' });
  await runRules(app.ctx);
  const token = url.split('/').at(-1);
  const { subscription } = app.visitor().api;
  expect(await subscription.open.mutate({ token })).toMatchObject({ isUnsubscribed: false });
  for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data; boundary=x']) {
    const post = { url, headers: { 'content-type': type }, payload: 'List-Unsubscribe=One-Click' };
    expect((await app.server.inject({ method: 'POST', ...post })).statusCode).toBe(200);
  }
  expect(await app.db.client.count({ where: { marketingConsent: 'opted_out' } })).toBe(2);
  await client(api, 'Brother', { email: 'ana@example.com', marketingConsent: 'opted_in' });
  expect(await mailOn('2027-03-03')).toEqual([]);

  expect(await subscription.resubscribe.mutate({ token })).toMatchObject({ isUnsubscribed: false });
  expect(await api.clients.get.query({ id })).toMatchObject({ marketingConsent: 'opted_in' });
  expect((await refusal(subscription.unsubscribe.mutate({ token: 'wrong' }))).reason).toBe(
    'DEAD_CLIENT_LINK',
  );
});
