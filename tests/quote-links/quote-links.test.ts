import { afterAll, beforeEach, expect, test } from 'vitest';
import { MERGE_FIELDS } from '#shared/features/contracts.ts';
import { linkedQuotePdfPath } from '#shared/features/quote-links.ts';
import { signedCopyPath } from '#shared/features/signature.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf } from '#tests/pdf/read-pdf.ts';
import { AGENCY, twoOptions } from '#tests/pdf/sample-sale.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { DUE_DATE, makeQuote, pesos } from '#tests/support/sales.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const tokenIn = (text = '') => /\/(?:quote-view|contract-sign)\/([\w-]+)/.exec(text)?.[1] ?? '';

async function shared(input = {}) {
  const admin = await app.as('admin');
  await admin.api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  const { api, user } = await app.as('manager');
  const quote = await makeQuote(api, { ...twoOptions(), lines: undefined, ...input });
  const { id } = quote;
  const token = tokenIn((await api.quoteLinks.make.mutate({ id })).url);
  const client = app.visitor();
  const open = () => client.api.quoteLinks.open.mutate({ token });
  return { admin, api, user, quote, id, token, client, open };
}
type Shared = Awaited<ReturnType<typeof shared>>;

test('links are off until an admin turns them on, and a test quote never has one', async () => {
  const { api, user } = await app.as('admin');
  const { id, clientId } = await makeQuote(api);
  expect(await api.quoteLinks.sharing.query({ id })).toMatchObject({ mayShare: false });
  expect((await refusal(api.quoteLinks.make.mutate({ id }))).reason).toBe('CLIENT_LINKS_OFF');
  expect((await refusal(api.quoteLinks.email.mutate({ id, to: 'a@example.com' }))).reason).toBe(
    'CLIENT_LINKS_OFF',
  );
  expect((await api.quotes.get.query({ id })).status).toBe('draft');

  await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  const flagged = await makeQuote(api, { clientId });
  expect((await refusal(api.quoteLinks.make.mutate({ id: flagged.id }))).reason).toBe('TEST_QUOTE');
});

test('the client accepts one option, once, and the owner is told once', async () => {
  const { api, user, id, token, client, open } = await shared();
  expect((await api.quotes.get.query({ id })).status).toBe('pending');
  const [hotel, ryokan] = (await open()).options;
  const accept = (optionId: string) => client.api.quoteLinks.accept.mutate({ token, optionId });

  await Promise.all([accept(ryokan.id), accept(ryokan.id), accept(ryokan.id)]);
  expect((await refusal(accept(hotel.id))).reason).toBe('OTHER_OPTION_ACCEPTED');
  expect(await app.db.booking.findMany()).toMatchObject([{ total: 10_000_000n, ownerId: user.id }]);
  expect(await app.db.notification.findMany()).toMatchObject([
    { userId: user.id, message: 'María Muñoz accepted “Ryokan” of QT-27-0001, for ₱100,000.00.' },
  ]);

  await app.travelTo('2027-04-01T02:00:00Z');
  expect((await open()).options.map(({ chosen }) => chosen)).toEqual([false, true]);
  expect((await fetchPdf(client, linkedQuotePdfPath(token))).text).toContain('Ryokan (your choice)');
});

test('a link accepts no option of another quote, and never acts as the staff who open it', async () => {
  const { api, quote, token, open } = await shared();
  const other = await makeQuote(api, { clientId: quote.clientId });
  const foreign = await app.db.quoteOption.findFirstOrThrow({ where: { quoteId: other.id } });
  expect((await refusal(api.quoteLinks.accept.mutate({ token, optionId: foreign.id }))).reason).toBe(
    'CHOOSE_OPTION',
  );
  await api.quoteLinks.accept.mutate({ token, optionId: (await open()).options[0].id });
  expect(await app.db.event.findMany({ where: { type: 'quote.accepted' } })).toMatchObject([
    { actorId: null },
  ]);
});

test('opening is on the timeline once for each Manila day', async () => {
  const { api, quote, open } = await shared();
  await Promise.all([open(), open()]);
  for (const instant of ['2027-03-01T15:59:00Z', '2027-03-01T16:01:00Z', '2027-03-02T03:00:00Z']) {
    await app.travelTo(instant);
    await open();
  }
  const { items } = await api.clientOverview.timeline.query({ clientId: quote.clientId, recordId: quote.id });
  expect(items.filter(({ type }) => type === 'link.opened').map(({ occurredAt }) => occurredAt)).toEqual([
    '2027-03-01T16:01:00.000Z',
    '2027-03-01T02:00:00.000Z',
  ]);
});

test.each<[string, (link: Shared) => Promise<unknown>]>([
  ['revoked', ({ api, id }) => api.quoteLinks.revoke.mutate({ id })],
  ['turned off', ({ admin }) => admin.api.clientLinks.updateSettings.mutate({ enabled: false, version: 2 })],
  ['being revised', ({ api, id }) => api.quotes.revise.mutate({ id })],
  [
    'replaced',
    ({ api, id }) => api.quotes.revise.mutate({ id }).then(() => api.quoteLinks.make.mutate({ id })),
  ],
  ['declined', ({ api, id }) => api.quotes.decline.mutate({ id })],
  ['expired', () => app.travelTo('2027-03-08T16:00:00Z')],
  ['for a trashed client', () => app.db.client.updateMany({ data: { trashedAt: app.clock.now() } })],
])('a link that is %s answers exactly as a wrong one', async (_, kill) => {
  const link = await shared();
  const { api, request } = link.client;
  await app.travelTo('2027-03-08T15:59:00Z');
  const optionId = (await link.open()).options[0].id;
  await kill(link);

  const answers = async (token: string) => {
    const all = [
      await refusal(api.quoteLinks.open.mutate({ token })),
      await refusal(api.quoteLinks.accept.mutate({ token, optionId })),
      (await request({ url: linkedQuotePdfPath(token) })).json(),
    ];
    return JSON.stringify(all, (key, value) => (key === 'requestId' ? undefined : value));
  };
  const wrong = await answers('wrong');
  expect(wrong.match(/DEAD_CLIENT_LINK/g)).toHaveLength(3);
  expect(await answers(link.token)).toBe(wrong);
  expect(await app.db.booking.count()).toBe(0);
});

test('emailing sends the quote with a working link that is stored nowhere, unless it is revoked first', async () => {
  const { api, quote, client } = await shared();
  const { id } = await makeQuote(api, { clientId: quote.clientId });
  await api.quoteLinks.email.mutate({ id, to: 'maria@example.com', message: 'As promised.' });
  await api.quoteLinks.email.mutate({ id: quote.id, to: 'wrong@example.com' });
  await api.quoteLinks.revoke.mutate({ id: quote.id });
  await app.work();

  expect((await api.quotes.get.query({ id })).status).toBe('pending');
  expect(smtp.inbox).toMatchObject([
    { recipients: ['maria@example.com'], text: expect.stringContaining('As promised.') },
  ]);
  const token = tokenIn(smtp.inbox[0]?.text);
  expect((await client.api.quoteLinks.open.mutate({ token })).number).toBe('QT-27-0002');
  await fetchPdf(client, linkedQuotePdfPath(token));
  const kept = [await app.db.email.findMany(), await app.db.clientLink.findMany(), app.logLines];
  expect(JSON.stringify(kept)).not.toContain(token);
  expect((await api.quoteLinks.sharing.query({ id })).isShared).toBe(true);
  expect((await api.quoteLinks.sharing.query({ id: quote.id })).isShared).toBe(false);
});

test('under a package price, no line price reaches the browser', async () => {
  const { options } = await (await shared({ packagePrice: true })).open();
  expect(options.map(({ total }) => total)).toEqual([pesos(60_500), pesos(100_000)]);
  expect(JSON.stringify(options)).not.toMatch(/1825000|3650000|1475000|5900000/);
});

test('no page, reply, email or PDF for a client holds a cost, a margin or a supplier', async () => {
  const supplier = await (await app.as('admin')).api.suppliers.create.mutate({ name: 'Zanzibar Wholesale' });
  const { options: _, ...wording } = twoOptions();
  const lines = [
    {
      description: 'Tour',
      quantity: '2',
      unitPrice: pesos(50_000),
      unitCost: 3_141_593,
      supplierId: supplier.id,
    },
  ];
  const { admin, api, quote, id, token, client, open } = await shared({ ...wording, options: [{ lines }] });
  await api.settings.updateAgency.mutate(AGENCY);
  const contact = {
    company: 'Muñoz Inc',
    address: 'Pasig',
    email: 'maria@example.com',
    phone: '+639175550142',
  };
  await app.db.client.updateMany({ data: contact });

  // The unit cost, the whole cost and the margin, as the wire and a page would each write them.
  const secrets = [
    /31,?415\.?93/,
    /62,?831\.?86/,
    /37,?168\.?14/,
    /Zanzibar/,
    new RegExp(supplier.id),
    /cost"/i,
    /margin/i,
  ];
  const staffView = JSON.stringify(await api.quotes.get.query({ id }));
  for (const secret of secrets) expect(staffView).toMatch(secret);

  const seen: Record<string, unknown> = { 'quote page': await open() };
  await api.quoteLinks.email.mutate({ id, to: contact.email });
  const pdf = async (browser: typeof client, url: string) => {
    const { text, info } = await fetchPdf(browser, url);
    seen[url] = { text, info };
  };
  await pdf(client, linkedQuotePdfPath(token));
  const answer = await client.api.quoteLinks.accept.mutate({ token, optionId: (await open()).options[0].id });
  seen['accepted page'] = [answer, await open()];

  const { id: bookingId } = await app.db.booking.findFirstOrThrow();
  const invoice = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: DUE_DATE });
  await api.invoices.issue.mutate({ id: invoice.id });
  const body = Object.keys(MERGE_FIELDS)
    .map((field) => `{{${field}}}`)
    .join('\n\n');
  const contract = await api.contracts.create.mutate({
    clientId: quote.clientId,
    bookingId,
    title: 'Agreement',
    body,
  });
  const signing = { token: tokenIn((await api.contracts.send.mutate({ id: contract.id })).signUrl) };
  await app.work();
  await pdf(admin, `/pdf/contracts/${contract.id}`);
  seen['signing page'] = [
    await client.api.signing.open.mutate(signing),
    await client.api.signing.sign.mutate({ ...signing, name: 'María Muñoz', consent: true }),
  ];
  await app.work();
  await pdf(client, signedCopyPath(signing.token));
  await pdf(admin, `/pdf/quotes/${id}`);
  await pdf(admin, `/pdf/invoices/${invoice.id}`);

  for (const [name, content] of Object.entries(seen))
    expect(JSON.stringify(content), name).toMatch(/100,?000\.?00/);
  expect(smtp.inbox.length).toBeGreaterThanOrEqual(2);
  seen.emails = smtp.inbox.map(({ subject, text }) => [subject, text]);
  for (const [name, content] of Object.entries(seen)) {
    for (const secret of secrets) expect(JSON.stringify(content), name).not.toMatch(secret);
  }
});
