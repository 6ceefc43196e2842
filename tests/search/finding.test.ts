import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

async function titles(api: Api, query: string) {
  const { groups } = await api.search.global.query({ query });
  return Object.fromEntries(groups.map(({ type, items }) => [type, items.map(({ title }) => title)]));
}

async function makeQuote(api: Api, clientId: string, title: string) {
  return (await api.quotes.create.mutate({ clientId, title, lines: [TOUR] })).number;
}

test('two letters find the starts of words, but beside a longer word they may be anywhere', async () => {
  const { api } = await app.as('staff');
  for (const name of ['Anne-Marie Go', 'Emma Reyes', 'Jo Manalo', 'Mario Sy', 'Ma', '王小明'])
    await makeClient(api, name);
  const listed = async (search: string) =>
    (await api.clients.list.query({ search })).items.map(({ name }) => name);

  expect(await titles(api, 'ma')).toEqual({ clients: ['Ma', 'Mario Sy', 'Jo Manalo', 'Anne-Marie Go'] });
  expect(await listed('ma')).toEqual(['Anne-Marie Go', 'Jo Manalo', 'Ma', 'Mario Sy']);
  for (const [query, name] of Object.entries({
    'ma reyes': 'Emma Reyes',
    'sy ma': 'Mario Sy',
    小明: '王小明',
  })) {
    expect(await listed(query), query).toEqual([name]);
    expect(await titles(api, query), query).toEqual({ clients: [name] });
  }
});

test('a record ranks by its client’s name, and its words may be split between the two', async () => {
  const { api } = await app.as('staff');
  const quoteFor = async (name: string, title: string) =>
    makeQuote(api, (await makeClient(api, name)).id, title);
  const whole = await quoteFor('Luz', 'Bohol');
  const start = await quoteFor('Luzviminda Cruz', 'Bohol');
  const later = await quoteFor('Ana Luz', 'Siargao');
  const inTitle = await quoteFor('Ben Tan', 'Luzon loop');
  const inside = await quoteFor('Adeluz Go', 'Siargao');

  expect((await titles(api, 'luz')).quotes).toEqual([whole, start, later, inside, inTitle]);
  const finds = { 'luz siargao': [later, inside], 'luzviminda bohol': [start], 'tan bohol': [] };
  for (const [search, numbers] of Object.entries(finds)) {
    const { items, total } = await api.quotes.list.query({ search });
    expect([items.map(({ number }) => number).sort(), total], search).toEqual([numbers, numbers.length]);
    expect((await titles(api, search)).quotes?.sort() ?? [], search).toEqual(numbers);
  }
});

test('a long title ranks by the whole of it', async () => {
  const { api } = await app.as('staff');
  const title = 'Collect the passports of the whole family';
  const ranked = [
    title,
    `${title} today`,
    `Please ${title}`,
    'Collect the passports of the whole big family',
  ];
  for (const each of ranked) await api.tasks.create.mutate({ title: each });
  expect(await titles(api, title)).toEqual({ tasks: ranked });
});

test('matches that are out of view never crowd out those in view', async () => {
  const { api } = await app.as('manager');
  const now = app.clock.now();
  const trashed = { name: 'Luz', sortName: 'luz', searchText: 'luz', createdAt: now, trashedAt: now };
  await app.db.client.createMany({ data: Array.from({ length: 600 }, () => trashed) });
  await makeClient(api, 'Adeluz Go');
  expect(await titles(api, 'luz')).toEqual({ clients: ['Adeluz Go'] });
});

test('a list’s total is exact with more matches than it looks up by id', async () => {
  const { api } = await app.as('manager');
  const { id: clientId } = await makeClient(api, 'Ana Luz');
  const { id } = await api.tasks.create.mutate({ title: 'Visa', clientId });
  await api.tasks.create.mutate({ title: 'Visa' });
  await app.db.$executeRaw`
    INSERT INTO "Task" SELECT (jsonb_populate_record(t, jsonb_build_object('id', gen_random_uuid()))).*
    FROM "Task" t, generate_series(1, 3100) WHERE t.id = ${id}::uuid`;
  expect((await api.tasks.list.query({ search: 'luz visa' })).total).toBe(3101);
});

test('supplier payments and vouchers are found by those who may view finance', async () => {
  const { api } = await app.as('admin');
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Kansai Ground' });
  await makeInvoice(api, { lines: [{ ...TOUR, supplierId }] });
  const { id: saleLineId } = await app.db.saleLine.findFirstOrThrow();
  const { id: cashAccountId } = await app.db.cashAccount.findFirstOrThrow({ orderBy: { id: 'asc' } });
  const paid = await api.supplierPayments.record.mutate({
    cashAccountId,
    idempotencyKey: randomUUID(),
    reference: 'Habagat 12',
    shares: [{ saleLineId, amount: pesos(100) }],
  });
  const spent = await api.vouchers.recordExpense.mutate({
    cashAccountId,
    idempotencyKey: randomUUID(),
    category: 'rent',
    payee: 'Habagat Lofts',
    amount: pesos(250),
  });

  expect((await api.search.global.query({ query: 'habagat' })).groups).toMatchObject([
    {
      type: 'supplierPayments',
      items: [{ title: paid.number, money: { amount: pesos(100) }, url: `/supplier-payments/${paid.id}` }],
    },
    {
      type: 'vouchers',
      items: [{ title: spent.number, money: { amount: pesos(250) }, url: `/accounts/vouchers/${spent.id}` }],
    },
  ]);
  expect(await titles((await app.as('staff')).api, 'habagat')).toEqual({});
});

test('a campaign is found by its name and subject, and one to a money list only with finance', async () => {
  const { api } = await app.as('admin');
  const wording = { subject: 'Habagat fares', body: 'Fly' };
  await api.campaigns.create.mutate({ ...wording, name: 'Seat sale', list: 'all' });
  await api.campaigns.create.mutate({ ...wording, name: 'Top spenders', list: 'vip' });
  await app.db.rolePermission.createMany({
    data: [{ role: 'staff', permission: 'marketing:view' }],
    skipDuplicates: true,
  });

  expect(await titles(api, 'habagat')).toEqual({ campaigns: ['Top spenders', 'Seat sale'] });
  expect(await titles((await app.as('staff')).api, 'habagat')).toEqual({ campaigns: ['Seat sale'] });
});
