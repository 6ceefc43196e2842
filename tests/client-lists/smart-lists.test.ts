import fc from 'fast-check';
import { expect, test } from 'vitest';
import { birthdayKeys } from '#server/features/clients/birthday-keys.ts';
import { addDays, addMonths, dayToDate, daysBetween, isDay } from '#shared/days.ts';
import { SMART_LISTS } from '#shared/features/client-lists.ts';
import { dawn, dusk, pay, recordsOf, TODAY } from '#tests/health/records.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient, pesos } from '#tests/support/sales.ts';

const app = useApp();

const day = (offset: number) => dayToDate(addDays(TODAY, offset));
const trip = (from: number, to?: number) => ({
  startDate: day(from),
  endDate: to === undefined ? null : day(to),
});
const CANCELLED = { status: 'cancelled' };
const TRASHED = { trashedAt: dawn(0) };
const TEST = { testUserId: '00000000-0000-4000-8000-000000000001' };

/** Each entry is one client: the records of that kind that they have. */
const EDGES = {
  hot: {
    kind: 'client',
    on: [{ hotness: 'hot' }],
    off: [{ hotness: 'warm' }, { hotness: 'hot', ...TRASHED }],
  },
  warm: { kind: 'client', on: [{ hotness: 'warm' }], off: [{ hotness: 'cold' }] },
  cold: { kind: 'client', on: [{ hotness: 'cold' }], off: [{ hotness: 'hot' }] },
  new_this_month: { kind: 'client', on: [{ createdAt: dawn(0) }], off: [{ createdAt: dusk(1) }] },
  no_contact: {
    kind: 'client',
    on: [{ lastContactAt: dusk(31) }, { lastContactAt: null }],
    off: [{ lastContactAt: dawn(30) }],
  },
  follow_up_due: {
    kind: 'client',
    on: [{ followUpDate: day(0) }, { followUpDate: day(-40) }],
    off: [{ followUpDate: day(1) }, {}],
  },
  birthday: {
    kind: 'client',
    on: [{ birthday: '1980-03-01' }, { birthday: '--03-31' }],
    off: [{ birthday: '1980-04-01' }, { birthday: '--02-29' }, {}],
  },
  open_quote: {
    kind: 'quote',
    on: [{ status: 'draft' }, [{ status: 'pending' }, { status: 'pending' }]],
    off: [{ status: 'accepted' }, { status: 'declined' }, { status: 'expired' }, TRASHED, TEST],
  },
  quote_expiring: {
    kind: 'quote',
    on: [{ validUntil: day(0) }, { validUntil: day(3) }],
    off: [{ validUntil: day(-1) }, { validUntil: day(4) }, { validUntil: day(1), status: 'accepted' }, {}],
  },
  awaiting_signature: {
    kind: 'contract',
    on: [{ signByDate: day(0) }, { status: 'viewed' }],
    off: [{ signByDate: day(-1) }, { status: 'withdrawn' }, { status: 'declined' }, TEST, []],
  },
  departing: {
    kind: 'booking',
    on: [trip(0, 3), trip(30)],
    off: [trip(-1, 3), trip(31), { ...trip(5), ...CANCELLED }, { ...trip(5), ...TEST }],
  },
  travelling: {
    kind: 'booking',
    on: [trip(0, 3), trip(-3, 0), trip(0)],
    off: [trip(1, 3), trip(-3, -1), trip(-1), { ...trip(0), ...CANCELLED }, { ...trip(0), ...TEST }, {}],
  },
  just_back: {
    kind: 'booking',
    on: [trip(-5, -1), trip(-20, -14), trip(-14)],
    off: [trip(-5, 0), trip(-20, -15), { ...trip(-2), ...CANCELLED }],
  },
  overdue_balance: {
    kind: 'invoice',
    on: [{ dueDate: day(-1) }],
    off: [
      { dueDate: day(0) },
      { dueDate: day(-1), ...TEST },
      { dueDate: day(-1), status: 'void', balance: 0, baseBalance: 0, voidReason: 'Twice' },
    ],
  },
  passport_expiring: {
    kind: 'traveller',
    on: [{ passportExpiry: day(0) }, { passportExpiry: dayToDate('2027-12-01') }],
    off: [
      { passportExpiry: day(-1) },
      { passportExpiry: dayToDate('2027-12-02') },
      { passportExpiry: day(1), ...TRASHED },
      {},
    ],
  },
  vip: { kind: 'paid', on: [pesos(500_000)], off: [pesos(500_000) - 1] },
  lost: {
    kind: 'booking',
    on: [{ createdAt: dusk(365) }, [{ createdAt: dawn(400) }, CANCELLED, TEST]],
    off: [
      { createdAt: dawn(364) },
      [{ createdAt: dawn(400) }, {}],
      { createdAt: dawn(400), ...CANCELLED },
      [],
    ],
  },
};

test.each(SMART_LISTS)('%s holds those inside its edges, and its count is its total', async (list) => {
  const { api, user } = await app.as('manager');
  const { kind, on, off } = EDGES[list];
  const names = [...on.map((_, index) => `on ${index}`), ...off.map((_, index) => `off ${index}`)];
  for (const [index, records] of [...on, ...off].entries()) {
    const { id } = await makeClient(api, names[index]);
    const add = { ...recordsOf(app, id, user.id), paid: (amount) => pay(api, id, amount) };
    for (const record of [records].flat()) await add[kind](record);
  }
  if (kind === 'paid') await app.work();

  const { items, total } = await api.clients.list.query({ list });
  expect(items.map(({ name }) => name)).toEqual(names.slice(0, on.length));
  expect((await api.clientLists.counts.query())[list]).toBe(total);
});

test('a list pages through those who are on it by a booking, a trip or both, and counts each once', async () => {
  const { api, user } = await app.as('manager');
  const holds = { Ana: 'trip', Ben: 'booking', Cora: 'booking trip', Dan: 'trip', Eli: '', Fe: 'booking' };
  for (const [name, records] of Object.entries(holds)) {
    const { id: clientId } = await makeClient(api, name);
    const days = { startDate: addDays(TODAY, 5), endDate: addDays(TODAY, 6) };
    if (records.includes('trip')) await api.trips.create.mutate({ name, clientId, ...days });
    if (records.includes('booking')) await recordsOf(app, clientId, user.id).booking(trip(5));
  }

  const pages: unknown[] = [];
  let cursor: string | null = null;
  do {
    const page = await api.clients.list.query({ list: 'departing', limit: 2, cursor });
    pages.push([page.total, ...page.items.map(({ name }) => name)]);
    cursor = page.nextCursor;
  } while (cursor);
  expect(pages).toEqual([
    [5, 'Ana', 'Ben'],
    [5, 'Cora', 'Dan'],
    [5, 'Fe'],
  ]);
  expect((await api.clientLists.counts.query()).departing).toBe(5);
});

test('birthdays wrap the year end, and February 29 is kept on the 28th', async () => {
  const { api } = await app.as('staff');
  for (const birthday of ['--12-31', '1975-01-19', '--01-20', '1992-02-29'])
    await api.clients.create.mutate({ name: birthday, birthday });
  async function on(date) {
    await app.travelTo(`${date}T00:00:00+08:00`);
    const { items } = await (await app.as('staff')).api.clients.list.query({ list: 'birthday' });
    return items.map(({ name }) => name).sort();
  }
  expect(await on('2027-12-20')).toEqual(['--12-31', '1975-01-19']);
  expect(await on('2028-01-29')).toEqual([]);
  expect(await on('2028-01-30')).toEqual(['1992-02-29']);
  expect(await on('2029-01-29')).toEqual(['1992-02-29']);
});

const anyDay = fc.nat(3000).map((days) => addDays('2024-01-01', days));

test('on any day, a birthday is near exactly when its next one is within 30 days', () => {
  const born = fc.oneof(
    fc.constant('02-29'),
    anyDay.map((date) => date.slice(5)),
  );
  fc.assert(
    fc.property(anyDay, born, (from, birthday) => {
      const year = Number(from.slice(0, 4));
      const next = [year, year + 1]
        .map((each) => (isDay(`${each}-${birthday}`) ? `${each}-${birthday}` : `${each}-02-28`))
        .find((date) => date >= from);
      expect(birthdayKeys(from, 30).includes(Number(birthday.replace('-', '')))).toBe(
        daysBetween(from, next) <= 30,
      );
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('months are added up to the end of a shorter month', () => {
  expect([addMonths('2027-05-31', 9), addMonths('2028-02-29', -12), addMonths('2027-03-15', -24)]).toEqual([
    '2028-02-29',
    '2027-02-28',
    '2025-03-15',
  ]);
});

test('without finance, the money lists are refused and uncounted, and no row says what was paid', async () => {
  const { api } = await app.as('staff');
  await makeClient(api);
  for (const list of ['overdue_balance', 'vip']) {
    expect(await refusal(api.clients.list.query({ list }))).toMatchObject({ reason: 'NOT_ALLOWED' });
    expect(await refusal(api.clientLists.save.mutate({ name: 'Money', filter: { list } }))).toMatchObject({
      reason: 'NOT_ALLOWED',
    });
    expect(await api.clientLists.counts.query()).not.toHaveProperty(list);
  }
  expect((await api.clients.list.query()).items[0]).not.toHaveProperty('netPaid');
});

test('a list combines with every filter, pages by health, and is counted for an owner', async () => {
  const { api, user } = await app.as('staff');
  const wanted = { hotness: 'hot', status: 'active', tags: ['Suki'], health: 40, followUpDate: day(0) };
  const clients = {
    'Reyes 40': {},
    'Reyes 69': { health: 69 },
    'Reyes 39': { health: 39 },
    'Reyes 70': { health: 70 },
    'Reyes cold': { hotness: 'cold' },
    'Reyes lead': { status: 'lead' },
    'Reyes untagged': { tags: [] },
    'Reyes unowned': { ownerId: null },
    'Reyes later': { followUpDate: day(1) },
    Santos: {},
  };
  for (const [name, differs] of Object.entries(clients))
    await recordsOf(app, (await makeClient(api, name)).id, user.id).client({ ...wanted, ...differs });

  const filter = {
    list: 'follow_up_due',
    search: 'reyes',
    hotness: 'hot',
    status: 'active',
    tag: 'Suki',
    owner: 'me',
    health: 'at_risk',
    sort: 'health',
    limit: 1,
  };
  const first = await api.clients.list.query(filter);
  expect(first).toMatchObject({ total: 2, items: [{ name: 'Reyes 69', health: 69 }] });
  expect(await api.clients.list.query({ ...filter, owner: user.id, cursor: first.nextCursor })).toMatchObject(
    {
      items: [{ name: 'Reyes 40' }],
      nextCursor: null,
    },
  );
  expect(await api.clientLists.counts.query({ owner: 'me' })).toMatchObject({ all: 9, follow_up_due: 8 });
  expect(await api.clientLists.counts.query({ owner: 'none' })).toMatchObject({ all: 1, follow_up_due: 1 });
  expect((await api.dashboard.summary.query()).matters).toMatchObject([{ kind: 'follow_ups', count: 8 }]);
});
