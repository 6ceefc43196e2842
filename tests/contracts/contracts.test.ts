import fc from 'fast-check';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { getLinkSettings } from '#server/features/client-links/link-settings.ts';
import { fillFields } from '#server/features/contracts/merge-fields.ts';
import { passagesOf } from '#shared/contract-text.ts';
import { MERGE_FIELDS } from '#shared/features/contracts.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf } from '#tests/pdf/read-pdf.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient, makeQuote, pesos, TOUR } from '#tests/support/sales.ts';
import { makeContract, sendContract, signContract, tokenIn } from './contracts.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const TRIP = { destination: 'Kyoto', startDate: '2027-04-10', endDate: '2027-04-14' };

test('the starter fills from a quote with nothing retyped, shows no cost, and moves the enquiry', async () => {
  const agent = await app.as('staff');
  const { api } = agent;
  const plan = [
    { kind: 'percent', percent: '30', dueDate: '2027-03-05' },
    { kind: 'equal', dueDate: '2027-03-26' },
  ];
  const quote = await makeQuote(api, { ...TRIP, plan });
  const [starter, general] = await api.contractTemplates.list.query();
  const { clientId } = quote;
  const { id, number, token, pdfUrl } = await sendContract(api, {
    clientId,
    quoteId: quote.id,
    body: starter.body,
  });

  expect(number).toBe('CON-27-0001');
  const page = await app.visitor().api.signing.open.mutate({ token });
  for (const part of [
    'between Lakbay (“we”) and María Muñoz',
    'Apr 10, 2027 to Apr 14, 2027',
    '• 2 × Kyoto tour',
    'The total price is ₱100,000.00',
    '• Deposit: ₱30,000.00 by Mar 05, 2027\n• Balance: ₱70,000.00 by Mar 26, 2027',
  ])
    expect(page.body).toContain(part);
  const shown = JSON.stringify(page) + (await fetchPdf(agent, pdfUrl)).text;
  expect(shown).not.toMatch(/\{\{|44,?000|88,?000|12,?000/);
  expect((await api.enquiries.get.query({ id: quote.enquiry.id })).stage).toBe('contract_sent');
  expect((await makeContract(api, { body: general.body })).text.gaps).toBeNull();

  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });
  expect((await api.contracts.list.query({ bookingId })).items).toMatchObject([{ id, status: 'viewed' }]);
  const again = await makeContract(api, { clientId, bookingId, body: starter.body });
  expect([again.text.body, again.quote.id]).toEqual([page.body, quote.id]);
});

test('of two options none is assumed, and another client’s quote is refused', async () => {
  const { api } = await app.as('staff');
  const options = [{ lines: [TOUR] }, { lines: [{ ...TOUR, unitPrice: pesos(60_000) }] }];
  const { id: quoteId, clientId } = await makeQuote(api, { lines: undefined, options });
  const draft = { clientId, quoteId, body: '{{price.total}}' };
  expect((await makeContract(api, draft)).text.gaps).toBe('{{price.total}} (Total price) is empty.');
  expect((await makeContract(api, { ...draft, optionPosition: 1 })).text.body).toBe('₱120,000.00');
  expect((await refusal(makeContract(api, { quoteId }))).message).toContain('another client’s');
});

test('unknown, mistyped and empty fields are named, and nothing is sent', async () => {
  const { api } = await app.as('manager');
  const body =
    '{{client.nmae}} {{{client.name}}} {client.name} {{constructor}} {{ client.address }} {{client.name}';
  const { id } = await makeContract(api, { body });
  expect((await refusal(api.contracts.send.mutate({ id }))).message).toContain(
    '{{client.nmae}}, {{{client.name}}}, {client.name}, {{constructor}} and {{client.name} are not merge fields. {{client.address}} (Client’s address) is empty.',
  );
  expect((await api.contracts.get.query({ id })).status).toBe('draft');
  const template = api.contractTemplates.create.mutate({ name: 'Tour', body: 'Dear {{name}}' });
  expect((await refusal(template)).fields).toEqual({ body: '{{name}} is not a merge field.' });
});

test('a value stays text: it is never a field, a heading or a replacement pattern', () => {
  const piece = fc.constantFrom('# ', '\n', '{{agency.name}}', '$&', '<b>', '}}', 'ñ', ' ');
  const values = fc.array(piece).map((pieces) => `${pieces.join('')}x`);
  fc.assert(
    fc.property(values, (value) => {
      const filled = fillFields(
        { title: 'T', body: '{{client.name}}' },
        { 'client.name': value, 'agency.name': 'A' },
      );
      expect(filled.body.replace(/\s/g, '')).toBe(value.replace(/\s/g, ''));
      expect([...filled.unknown, ...passagesOf(filled.body).filter(({ isHeading }) => isHeading)]).toEqual(
        [],
      );
    }),
    { seed: 5 },
  );
});

test('a template is previewed with samples, edited by one at a time, removed and brought back', async () => {
  const { api } = await app.as('manager');
  const body = Object.keys(MERGE_FIELDS)
    .map((field) => `{{${field}}}`)
    .filter((field) => !field.includes('agency'))
    .join('\n');
  expect(await api.contracts.preview.mutate({ body })).toMatchObject({
    gaps: null,
    body: expect.stringContaining('Juan'),
  });
  const template = await api.contractTemplates.create.mutate({ name: 'Visa', body });
  await api.contractTemplates.update.mutate({ ...template, name: 'Visas' });
  expect((await refusal(api.contractTemplates.update.mutate(template))).reason).toBe('STALE_VERSION');
  await api.contractTemplates.remove.mutate({ id: template.id });
  expect(await api.contractTemplates.list.query()).toHaveLength(2);
  await api.contractTemplates.restore.mutate({ id: template.id });
  expect((await api.contractTemplates.list.query()).at(-1).name).toBe('Visas');

  const developer = await app.as('developer');
  const peek = developer.api.contracts.preview.mutate({ body, clientId: (await makeClient(api)).id });
  expect((await refusal(peek)).reason).toBe('NOT_ALLOWED');
});

test('a draft can change or go to the trash; a sent contract is frozen', async () => {
  const { api } = await app.as('manager');
  const { id, clientId } = await makeContract(api);
  const edit = { id, clientId, version: 1, title: 'Terms for {{client.name}}', body: 'Agreed.' };
  await api.contracts.update.mutate(edit);
  expect((await refusal(api.contracts.update.mutate(edit))).reason).toBe('STALE_VERSION');
  expect((await refusal(api.contracts.send.mutate({ id, version: 1 }))).reason).toBe('CONTRACT_CHANGED');
  await api.contracts.trash.mutate({ id });
  expect((await api.trash.list.query({ type: 'contract' })).total).toBe(1);
  await api.trash.restore.mutate({ type: 'contract', id });

  await api.contracts.send.mutate({ id });
  await api.clients.update.mutate({ id: clientId, version: 1, name: 'María Reyes' });
  const sent = await api.contracts.get.query({ id });
  expect(sent.text.title).toBe('Terms for María Muñoz');
  expect(sent.wording.title).toBe('Terms for {{client.name}}');
  expect((await refusal(api.contracts.update.mutate({ ...edit, version: sent.version }))).reason).toBe(
    'WRONG_STATE',
  );
  expect((await refusal(api.contracts.trash.mutate({ id }))).reason).toBe('WRONG_STATE');
  await expect(app.db.contract.updateMany({ data: { body: 'Other' } })).rejects.toThrow('frozen');
  const { groups } = await api.search.global.query({ query: 'con-27-0001' });
  expect(groups).toMatchObject([{ type: 'contracts', items: [{ url: `/contracts/${id}` }] }]);
});

test('each email and each copy has its own live link, stored nowhere, and withdrawing ends them all', async () => {
  const { api } = await app.as('staff');
  const client = await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
  const { id, token } = await sendContract(api, { clientId: client.id });
  await api.contracts.remind.mutate({ id });
  await app.work();
  expect(new Set(smtp.inbox.map(({ subject }) => subject))).toEqual(
    new Set(['Please sign Japan agreement', 'Reminder: please sign Japan agreement']),
  );
  const tokens = [token, ...smtp.inbox.map(({ text }) => tokenIn(text))];
  expect(new Set(tokens).size).toBe(3);
  const { signing } = app.visitor().api;
  for (const token of tokens) expect((await signing.open.mutate({ token })).clientName).toBe('Luz Abad');
  expect(await placesHolding(app, ...tokens)).toEqual([]);

  await api.contracts.remind.mutate({ id });
  await api.contracts.withdraw.mutate({ id });
  await app.work();
  expect(smtp.inbox).toHaveLength(2);
  for (const token of tokens) expect((await refusal(signing.open.mutate({ token }))).httpStatus).toBe(404);
  expect((await refusal(api.contracts.send.mutate({ id }))).reason).toBe('WRONG_STATE');
  const timeline = await api.clientOverview.timeline.query({ clientId: client.id, recordId: id });
  expect(timeline.items[0].title).toBe('Contract CON-27-0001 withdrawn');
});

test('a contract lasts to the end of its last Manila day, and the daily run expires it once', async () => {
  const { api, user } = await app.as('admin');
  const { id, token } = await sendContract(api, { daysToSign: 3 });
  const awaiting = async () => (await api.clients.list.query({ list: 'awaiting_signature' })).total;
  await app.travelTo('2027-03-04T15:59:59Z');
  expect(await awaiting()).toBe(1);

  await app.travelTo('2027-03-04T16:00:00Z');
  const late = app.visitor().api.signing.sign.mutate({ token, name: 'María', consent: true });
  expect((await refusal(late)).reason).toBe('DEAD_CLIENT_LINK');
  expect([await awaiting(), (await api.contracts.get.query({ id })).status]).toEqual([0, 'expired']);
  for (const _ of [1, 2]) {
    await api.jobs.run.mutate({ name: 'daily' });
    await app.work();
  }
  expect((await app.db.contract.findFirst()).status).toBe('expired');
  expect(await app.db.notification.count({ where: { userId: user.id, title: 'Contract expired' } })).toBe(1);
});

test('a test contract is its maker’s alone, is watermarked, and sends nothing', async () => {
  const agent = await app.as('staff');
  const client = await agent.api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
  await app.db.user.update({ where: { id: agent.user.id }, data: { testMode: true } });
  const { id, number, token, pdfUrl } = await sendContract(agent.api, { clientId: client.id });
  expect(number).toBe('TEST-CON-2027-000001');
  expect((await refusal(agent.api.contracts.remind.mutate({ id }))).reason).toBe('TEST_CONTRACT');
  const other = await app.as('admin');
  expect((await other.api.clients.list.query({ list: 'awaiting_signature' })).total).toBe(0);
  await app.visitor().api.signing.sign.mutate({ token, name: 'Luz', consent: true });
  await app.work();
  expect([smtp.inbox.length, await app.db.notification.count()]).toEqual([0, 0]);
  expect((await fetchPdf(agent, pdfUrl)).text).toMatch(/TEST(?!-)/);
  expect((await other.request({ url: pdfUrl })).statusCode).toBe(404);
});

test('client links start off, and only a public address counts as reachable', async () => {
  const { api } = await app.as('admin');
  expect(await api.clientLinks.settings.query()).toEqual({ enabled: false, reachable: false, version: 1 });
  expect((await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 })).enabled).toBe(true);

  // Only the text of each address is read.
  const open = ['trips.example.com', '10.example.com', '203.0.113.7', '[2001:db8::1]'];
  const local = [
    'localhost:3000',
    '127.0.0.1',
    '192.168.1.5',
    '172.20.0.2',
    'office-pc',
    'pc.local',
    '[::1]',
  ];
  for (const host of [...open, ...local]) {
    const config = { ...app.ctx.config, PUBLIC_URL: `http://${host}` };
    expect((await getLinkSettings({ ...app.ctx, config })).reachable, host).toBe(open.includes(host));
  }
});

test('a client in the trash takes their unsigned contracts along, and brings them back', async () => {
  const { api } = await app.as('manager');
  const { clientId } = await sendContract(api);
  await signContract(api, { clientId });
  const statuses = async () => (await api.contracts.list.query()).items.map(({ status }) => status).sort();

  await api.clients.trash.mutate({ id: clientId });
  expect(await statuses()).toEqual(['signed']);
  await api.trash.restore.mutate({ type: 'client', id: clientId });
  expect(await statuses()).toEqual(['sent', 'signed']);
});
