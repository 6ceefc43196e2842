import { describe, expect, test } from 'vitest';
import { acceptQuote } from '#server/features/bookings/accept-quote.ts';
import { readOffer } from '#server/features/quotes/offer.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, makeQuote, payment, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

const OPTIONS = [
  { name: 'Garden room', lines: [TOUR] },
  {
    name: 'Villa',
    lines: [
      { ...TOUR, ageGroup: 'adult' as const, unitPrice: pesos(60_000) },
      {
        ...TOUR,
        ageGroup: 'child' as const,
        quantity: '1',
        unitPrice: pesos(45_000),
        unitCost: pesos(33_000),
      },
    ],
  },
];
const DATES = ['2027-03-10', '2027-04-10', '2027-05-10'];
const THIRDS = DATES.map((dueDate) => ({ kind: 'equal' as const, dueDate }));
const twoOptions = (api: Api, more = {}) => makeQuote(api, { lines: undefined, options: OPTIONS, ...more });

describe('options', () => {
  test('one of them makes one booking, and the other is then refused with the reason', async () => {
    const { api } = await app.as('staff');
    const { id, options, total } = await twoOptions(api);
    const [garden, villa] = options.map((option) => ({ id, optionId: option.id }));
    expect([total, options[1]?.total, options[1]?.margin]).toEqual([
      pesos(100_000),
      pesos(165_000),
      pesos(44_000),
    ]);
    expect((await refusal(api.quotes.accept.mutate({ id }))).message).toContain('Garden room, Villa');

    const [first, ...again] = await Promise.all([1, 2, 3].map(() => api.quotes.accept.mutate(villa!)));
    expect([...again, await api.quotes.accept.mutate({ id })]).toEqual([first, first, first]);
    expect((await refusal(api.quotes.accept.mutate(garden!))).message).toContain('accepted with “Villa”');
    expect(await api.bookings.get.query({ id: first!.bookingId })).toMatchObject({
      total: pesos(165_000),
      lines: [{ description: 'Kyoto tour (adult)' }, { description: 'Kyoto tour (child)' }],
    });
    expect(await api.quotes.get.query({ id })).toMatchObject({
      total: pesos(165_000),
      margin: pesos(44_000),
    });
  });

  test('two accepted at once leave one winner, whose total is booked', async () => {
    const { api } = await app.as('staff');
    const { id, options } = await twoOptions(api);
    const results = await Promise.allSettled(
      options.map((option) => api.quotes.accept.mutate({ id, optionId: option.id })),
    );
    const winners = options.filter((_, at) => results[at]?.status === 'fulfilled');
    expect(winners).toHaveLength(1);
    expect((await api.bookings.list.query()).items).toMatchObject([{ total: winners[0]?.total }]);
  });

  test('are at most three, and a draft saves unfinished ones that cannot be sent', async () => {
    const { api } = await app.as('staff');
    const refused = async (options: object[]) => (await refusal(twoOptions(api, { options }))).fields;
    expect(await refused([...OPTIONS, ...OPTIONS])).toEqual({ options: 'Offer at most 3 options' });
    expect(await refused([OPTIONS[0]!, { lines: [{ ...TOUR, costCurrency: 'JPY' }] }])).toHaveProperty([
      'options.1.lines.0.costRate',
    ]);

    const quote = await twoOptions(api, { options: [OPTIONS[0], { lines: [] }] });
    expect((await refusal(api.quotes.send.mutate(quote))).message).toContain(
      'Option 2: Add at least one line',
    );
    const { id, version, clientId, title } = quote;
    const plain = api.quotes.update.mutate({ id, version, clientId, title, lines: [TOUR] });
    expect((await refusal(plain)).fields).toHaveProperty('options');
  });
});

test('an offer has each option’s instalments, and no cost, margin or supplier', async () => {
  const { api } = await app.as('staff');
  const supplier = await api.suppliers.create.mutate({ name: 'Sekreto Tours' });
  const options = [{ lines: [{ ...TOUR, supplierId: supplier.id }] }, OPTIONS[1]];
  const plan = [{ kind: 'percent', percent: '30', dueDate: DATES[0] }, THIRDS[2]];
  const { id } = await twoOptions(api, { options, plan, terms: 'No refunds' });

  const offer = await readOffer(app.ctx, id);
  expect(
    offer.options.map(({ name, instalments }) => [name, ...instalments.map(({ amount }) => amount)]),
  ).toEqual([
    ['Option 1', pesos(30_000), pesos(70_000)],
    ['Villa', pesos(49_500), pesos(115_500)],
  ]);
  expect(offer.terms).toBe('No refunds');
  expect(JSON.stringify(offer)).not.toMatch(/cost|margin|supplier|sekreto|\b(4400000|8800000|3300000)\b/i);
});

test('a sent quote changes only as a new version, and the old one stays readable but dead', async () => {
  const { api } = await app.as('staff');
  const first = await makeQuote(api, { terms: 'Old terms' });
  const { id, clientId } = first;
  const change = { id, clientId, title: 'Longer', terms: 'New terms', lines: [{ ...TOUR, quantity: '3' }] };
  await api.quotes.send.mutate({ id });
  await api.quotes.send.mutate({ id });
  expect(await app.db.event.count({ where: { type: 'quote.sent' } })).toBe(1);
  expect((await api.enquiries.get.query({ id: first.enquiry!.id })).stage).toBe('quote_sent');
  expect((await refusal(api.quotes.update.mutate({ ...change, version: 2 }))).message).toContain('is sent');

  const [{ version }] = await Promise.all([
    api.quotes.revise.mutate({ id }),
    api.quotes.revise.mutate({ id }),
  ]);
  await api.quotes.update.mutate({ ...change, version });
  await expect(acceptQuote(app.ctx, { id })).rejects.toThrow('still being written');
  await api.quotes.send.mutate({ id });

  expect(await api.quotes.get.query({ id, revision: 1 })).toMatchObject({
    title: first.title,
    terms: 'Old terms',
    total: pesos(100_000),
    latestRevision: 2,
  });
  for (const old of [{ revision: 1 }, { optionId: first.options[0]?.id }])
    expect((await refusal(api.quotes.accept.mutate({ id, ...old }))).reason).toBe('QUOTE_REPLACED');
  const { bookingId } = await acceptQuote(app.ctx, { id, revision: 2 });
  expect((await api.bookings.get.query({ id: bookingId })).total).toBe(pesos(150_000));
  expect((await refusal(api.quotes.revise.mutate({ id }))).message).toContain('is accepted');
});

test('a sent quote expires after its last Manila day, even after downtime, and can be revised', async () => {
  const { api } = await app.as('admin');
  const [due, later, draft] = [
    await makeQuote(api, { validUntil: '2027-03-03' }),
    await makeQuote(api, { validUntil: '2027-03-09' }),
    await makeQuote(api, { validUntil: '2027-03-03' }),
  ];
  for (const quote of [due, later]) await api.quotes.send.mutate(quote);
  const listed = async (list: 'open_quote' | 'quote_expiring') =>
    (await api.clients.list.query({ list })).total;
  const afterRun = async () => {
    await api.jobs.run.mutate({ name: 'daily' });
    await app.work();
    return Promise.all(
      [due, later, draft].map(async ({ id }) => (await api.quotes.get.query({ id })).status),
    );
  };

  await app.travelTo('2027-03-03T15:59:00Z');
  expect(await afterRun()).toEqual(['pending', 'pending', 'draft']);
  expect([await listed('open_quote'), await listed('quote_expiring')]).toEqual([3, 2]);
  await app.travelTo('2027-03-03T16:00:00Z');
  await expect(acceptQuote(app.ctx, { id: due.id })).rejects.toThrow('valid until Mar 03, 2027');
  expect((await readOffer(app.ctx, due.id)).status).toBe('expired');
  expect((await refusal(api.quotes.send.mutate(draft))).message).toContain('has passed');

  await app.travelTo('2027-03-07T01:00:00Z');
  await afterRun();
  expect(await afterRun()).toEqual(['expired', 'pending', 'draft']);
  expect(await app.db.event.count({ where: { type: 'quote.expired' } })).toBe(1);
  expect([await listed('open_quote'), await listed('quote_expiring')]).toEqual([2, 1]);

  await api.quotes.updateSettings.mutate({ version: 1, validDays: 10 });
  expect(await api.quotes.revise.mutate(due)).toMatchObject({
    status: 'draft',
    revision: 2,
    validUntil: '2027-03-17',
  });
});

describe('instalments', () => {
  test('three equal parts reach the invoice with their dates', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api, { plan: THIRDS });
    const parts = [3_333_333, 3_333_333, 3_333_334].map((amount, at) => ({ amount, dueDate: DATES[at] }));
    expect(invoice).toMatchObject({ dueDate: DATES[2], instalments: parts, nextDue: parts[0] });
    expect((await api.bookings.get.query({ id: invoice.bookingId })).instalments).toMatchObject(parts);
  });

  test('overdue and the next amount follow the balance, and a void leaves the dates intact', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api, { plan: THIRDS });
    const standing = async () => {
      const { overdue, nextDue } = await api.invoices.get.query(invoice);
      expect((await api.invoices.list.query({ status: 'overdue' })).total).toBe(Number(overdue));
      const { matters } = await api.dashboard.summary.query();
      return [
        overdue && matters.find(({ kind }) => kind === 'overdue_invoices')?.detail,
        nextDue?.dueDate,
        nextDue?.amount,
      ];
    };

    await app.travelTo('2027-03-10T15:59:00Z');
    expect(await standing()).toEqual([false, DATES[0], 3_333_333]);
    await app.travelTo('2027-03-10T16:00:00Z');
    await api.payments.record.mutate(payment(invoice, 3_333_332));
    expect(await standing()).toEqual(['₱0.01 of ₱66,666.68 is late', DATES[0], 1]);
    const second = await api.payments.record.mutate(payment(invoice, 1_000_001));
    expect(await standing()).toEqual([false, DATES[1], 2_333_333]);

    await app.travelTo('2027-04-11T02:00:00Z');
    await api.payments.void.mutate({ id: second.id, reason: 'Bounced' });
    expect(await standing()).toEqual(['₱33,333.34 of ₱66,666.68 is late', DATES[0], 3_333_334]);
    expect((await api.invoices.get.query(invoice)).instalments.map(({ dueDate }) => dueDate)).toEqual(DATES);
  });

  test('a plan that misses the total is saved, but neither sent nor accepted', async () => {
    const { api } = await app.as('staff');
    const quote = await makeQuote(api, {
      plan: [{ kind: 'fixed', amount: pesos(20_000), dueDate: '2027-03-10' }],
    });
    for (const act of [api.quotes.send, api.quotes.accept])
      expect((await refusal(act.mutate({ id: quote.id }))).message).toContain('less than the total');
  });
});

test('a run of autosaves is one entry, and keeps costs that the typist cannot see', async () => {
  const manager = await app.as('manager');
  const { api } = await app.as('staff');
  const { id, clientId, title, lines } = await makeQuote(manager.api);
  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'costs:view' } });
  for (const version of [1, 2, 3]) {
    const line = { ...TOUR, id: lines[0]?.id, unitCost: null, quantity: String(version) };
    await api.quotes.update.mutate({
      id,
      clientId,
      title,
      version,
      autosave: true,
      options: [{ lines: [line] }, { lines: [line] }],
    });
  }
  expect(await app.db.event.count({ where: { type: 'quote.updated' } })).toBe(1);

  const other = await makeClient(api, 'Lito Abad');
  const copy = await api.quotes.duplicate.mutate({ id, clientId: other.id });
  expect(await manager.api.quotes.get.query({ id: copy.id })).toMatchObject({
    number: 'QT-27-0002',
    clientId: other.id,
    validUntil: '2027-03-08',
    options: [{ baseCost: pesos(132_000) }, { baseCost: pesos(132_000) }],
  });
});

test('an option becomes a package priced per person', async () => {
  const { api } = await app.as('staff');
  const van = { description: 'Van', quantity: '1', unitPrice: pesos(4_500), unitCost: pesos(3_000) };
  const nights = { description: 'Breakfast', quantity: '12', unitPrice: pesos(500) };
  const hotel = { kind: 'paid_direct', description: 'Hotel', quantity: '3', unitPrice: pesos(900) } as const;
  const quote = await makeQuote(api, {
    adults: 2,
    children: 1,
    lines: [...OPTIONS[1]!.lines, van, nights, hotel],
  });
  const { id } = await api.quotes.saveAsPackage.mutate({
    id: quote.id,
    optionId: quote.options[0]!.id,
    name: 'Kyoto villa',
  });

  const saved = await api.packages.get.query({ id });
  expect(saved.lines).toMatchObject([
    { quantity: '1', unitPrice: pesos(60_000), childPrice: pesos(45_000), childCost: pesos(33_000) },
    { quantity: '1', unitPrice: pesos(1_500), unitCost: pesos(1_000), childPrice: null },
    { quantity: '4', unitPrice: pesos(500), unitCost: null },
  ]);
  expect(saved.unitPrice * 2 + saved.childPrice!).toBe(quote.total);
});
