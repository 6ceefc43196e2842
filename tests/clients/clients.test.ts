import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';

const app = useApp();

const found = async (api: Api, search: string) =>
  (await api.clients.list.query({ search })).items.map(({ name }) => name);

test('a client is stored tidily, and an edit keeps what it leaves out', async () => {
  const { api, user } = await app.as('staff');
  const made = await api.clients.create.mutate({
    name: ' Lito Abad ',
    email: 'Lito@Example.com',
    phone: '0917 555 0142',
    company: 'Abad & Sons',
  });
  expect(made).toMatchObject({
    name: 'Lito Abad',
    email: 'lito@example.com',
    phone: '+639175550142',
    birthday: null,
    owner: { id: user.id },
  });

  await api.clients.update.mutate({ id: made.id, version: made.version, company: '', birthday: '--02-29' });
  expect(await api.clients.get.query(made)).toMatchObject({
    phone: '+639175550142',
    company: null,
    birthday: '--02-29',
  });
  expect(await found(api, 'sons')).toEqual([]);
  expect(await found(api, 'lito@example')).toEqual(['Lito Abad']);
});

test('a birthday saved twice is the same day', async () => {
  const { api } = await app.as('staff');
  let client = await api.clients.create.mutate({ name: 'Ana', birthday: '1990-05-01' });
  for (let save = 0; save < 2; save++) client = await api.clients.update.mutate(client);
  expect((await api.clients.list.query()).items[0]?.birthday).toBe('1990-05-01');
});

test('of two editors, the second is told and overwrites nothing', async () => {
  const { api } = await app.as('staff');
  const { id, version } = await api.clients.create.mutate({ name: 'Ana' });
  await api.clients.update.mutate({ id, version, name: 'Ana Cruz' });

  expect((await refusal(api.clients.update.mutate({ id, version, name: 'Anna' }))).reason).toBe(
    'STALE_VERSION',
  );
  expect((await api.clients.get.query({ id })).name).toBe('Ana Cruz');
});

test('each invalid field is named', async () => {
  const { api } = await app.as('staff');
  const input = {
    name: ' ',
    email: 'oops@',
    phone: 'none',
    birthday: '1990-02-30',
    company: 'a\0b',
    address: 'x'.repeat(501),
  };
  expect((await refusal(api.clients.create.mutate(input))).fields).toEqual({
    name: 'Required',
    email: 'Invalid email address',
    phone: 'A phone number needs digits',
    birthday: 'Enter a real date, with or without its year',
    company: 'Remove the unreadable character',
    address: 'Use at most 500 characters',
  });
});

test('search ignores case, accents and word order, and takes punctuation literally', async () => {
  const { api } = await app.as('staff');
  await api.clients.create.mutate({ name: 'María Muñoz', phone: '+63 917 555 0142' });
  for (const name of ['Ben Reyes, Jr.', 'Ben Reyes', '50% Tours', '500 Tours', 'a_b', 'axb', 'c\\d'])
    await api.clients.create.mutate({ name });

  for (const query of [
    'munoz',
    'MUÑOZ',
    'muñoz maria',
    '0917 555',
    '0917-555-0142',
    '(0917) 5550142',
    '+63 917',
  ]) {
    expect(await found(api, query), query).toEqual(['María Muñoz']);
  }
  expect(await found(api, 'Reyes, Jr.')).toEqual(['Ben Reyes, Jr.']);
  expect(await found(api, '50%')).toEqual(['50% Tours']);
  expect(await found(api, 'a_b')).toEqual(['a_b']);
  expect(await found(api, '\\')).toEqual(['c\\d']);
});

test.each([
  ['name', 'asc'],
  ['name', 'desc'],
  ['created', 'desc'],
] as const)('paging by %s, %s, gives everyone once, ties included', async (sort, order) => {
  const { api } = await app.as('staff');
  for (const name of ['Zed', 'ana', 'Ñora', 'Ana', 'Ana', 'Ana B', 'Oscar'])
    await api.clients.create.mutate({ name });
  const whole = await api.clients.list.query({ sort, order });

  const paged = [];
  let cursor: string | null = null;
  do {
    const page = await api.clients.list.query({ sort, order, limit: 2, cursor });
    expect(page.total).toBe(7);
    paged.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);

  expect(paged).toEqual(whole.items);
});

test('names sort without case or accents', async () => {
  const { api } = await app.as('staff');
  for (const name of ['Zed', 'Oscar', 'Ñora', 'ben', 'Ana']) await api.clients.create.mutate({ name });
  expect(await found(api, '')).toEqual(['Ana', 'ben', 'Ñora', 'Oscar', 'Zed']);
});

test('a cursor from elsewhere is refused', async () => {
  const { api } = await app.as('staff');
  for (const name of ['A', 'B']) await api.clients.create.mutate({ name });
  const { nextCursor } = await api.clients.list.query({ limit: 1 });
  for (const cursor of [nextCursor, 'nonsense']) {
    expect((await refusal(api.clients.list.query({ sort: 'created', cursor }))).fields.cursor).toBeDefined();
  }
});
