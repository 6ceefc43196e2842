import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passportState } from '#server/features/travellers/passport.ts';
import { addDays } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';

const app = useApp({ LOG_LEVEL: 'debug' });

const NUMBER = 'P7654321B';
const RENEWED = 'EC2468013';

async function makeTraveller(api: Api, more = {}) {
  const clientId = (await makeClient(api)).id;
  return api.travellers.create.mutate({ clientId, name: 'MUÑOZ, Niña', passportNumber: NUMBER, ...more });
}

const reveal = async (api: Api, { id }) =>
  (await api.travellers.revealPassport.mutate({ id })).passportNumber;
const timeline = async (api: Api, { clientId }) =>
  (await api.clientOverview.timeline.query({ clientId })).items;

async function grant(role, permissions) {
  await app.db.rolePermission.createMany({
    data: permissions.map((permission) => ({ role, permission })),
  });
}

/** Every row of every table, the queue's included, as text. */
async function wholeDatabase() {
  const tables = await app.db.$queryRaw`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;
  const rows = [];
  for (const { name } of tables)
    rows.push(await app.db.$queryRawUnsafe(`SELECT t::text AS row FROM ${name} t`));
  return JSON.stringify(rows);
}

test('a traveller keeps every field, and an edit changes only what it names', async () => {
  const { api } = await app.as('staff');
  const details = {
    birthDate: '2016-02-29',
    nationality: 'Filipino',
    passportExpiry: '2031-05-01',
    frequentFlyers: [{ airline: 'PAL', number: '0042 17' }],
  };
  const visas = [{ country: 'Japan', kind: 'Multiple', expiry: '2027-02-28' }, { country: 'Korea' }];
  const { id, version, clientId } = await makeTraveller(api, {
    ...details,
    visas,
    passportNumber: ' p765 4321-b',
  });
  await api.travellers.update.mutate({ id, version, nationality: '' });

  expect(await api.travellers.list.query({ clientId })).toMatchObject([
    {
      ...details,
      nationality: null,
      passportState: 'valid',
      visas: [
        { ...visas[0], expired: true },
        { country: 'Korea', expiry: null, expired: false },
      ],
    },
  ]);
  expect(await reveal(api, { id })).toBe(NUMBER);
  expect((await refusal(api.travellers.update.mutate({ id, version, name: 'Late' }))).reason).toBe(
    'STALE_VERSION',
  );
  expect(JSON.stringify(await api.search.global.query({ query: 'nina munoz' }))).toContain('?tab=travellers');
});

test('no table, log line or reply but a reveal holds a passport number', async () => {
  const { api } = await app.as('admin');
  const added = await makeTraveller(api);
  const { id, version, clientId } = added;
  expect(await reveal(api, added)).toBe(NUMBER);
  const replies = [
    added,
    await api.travellers.update.mutate({ id, version, passportNumber: RENEWED }),
    await refusal(api.travellers.update.mutate({ id, version, passportNumber: NUMBER })),
    await refusal(api.travellers.update.mutate({ id, version, passportNumber: `${NUMBER}!` })),
    await api.travellers.get.query({ id }),
    await api.travellers.list.query({ clientId }),
    await timeline(api, added),
  ];
  expect(await reveal(api, added)).toBe(RENEWED);
  await app.work();

  const places = {
    database: await wholeDatabase(),
    log: app.logLines.join(''),
    replies: JSON.stringify(replies),
  };
  expect(places.database).toContain('MUÑOZ, Niña');
  expect(places.log).toContain('travellers.revealPassport');
  expect(places.replies).toContain('••••••013');
  for (const [place, text] of Object.entries(places)) expect(text, place).not.toMatch(/7654321|2468013/);
  expect(JSON.stringify((await app.db.event.findMany()).map(({ data }) => data))).not.toContain('v1.');
});

test('each reveal is audited, and only an admin reads that on the timeline', async () => {
  const [staff, accountant, admin] = [
    await app.as('staff'),
    await app.as('accountant'),
    await app.as('admin'),
  ];
  const traveller = await makeTraveller(staff.api);
  await reveal(staff.api, traveller);
  await app.travelTo('2027-03-01T02:05:00Z');
  await reveal(admin.api, traveller);
  expect((await refusal(reveal(accountant.api, traveller))).reason).toBe('NOT_ALLOWED');

  const reveals = async (api) =>
    (await timeline(api, traveller)).filter(({ type }) => type.includes('revealed'));
  expect(await reveals(admin.api)).toMatchObject([
    {
      title: 'Passport number of MUÑOZ, Niña revealed',
      actorName: 'Test admin',
      occurredAt: '2027-03-01T02:05:00.000Z',
    },
    { actorName: 'Test staff', occurredAt: '2027-03-01T02:00:00.000Z' },
  ]);
  expect(await reveals(staff.api)).toEqual([]);
});

test('saving never erases a number, and only who may see one can replace or remove it', async () => {
  await grant('accountant', ['crm:edit']);
  await grant('guest', ['passports:view']);
  const [staff, accountant, guest] = [
    await app.as('staff'),
    await app.as('accountant'),
    await app.as('guest'),
  ];
  let traveller = await makeTraveller(staff.api);
  const save = async ({ api }, changes) =>
    (traveller = await api.travellers.update.mutate({ ...traveller, ...changes }));

  await save(accountant, { nationality: 'Filipino' });
  await save(accountant, { passportNumber: '' });
  await save(staff, { passportNumber: '  ' });
  for (const passportNumber of [RENEWED, NUMBER, null])
    expect((await refusal(save(accountant, { passportNumber }))).reason).toBe('PASSPORT_HIDDEN');
  expect((await refusal(save(staff, { passportNumber: traveller.maskedPassport }))).fields).toEqual({
    passportNumber: 'Enter 6 to 20 letters and digits',
  });
  expect(await reveal(staff.api, traveller)).toBe(NUMBER);
  expect((await refusal(reveal(guest.api, traveller))).reason).toBe('NOT_FOUND');

  expect((await save(staff, { passportNumber: null })).maskedPassport).toBeNull();
  await save(accountant, { passportNumber: RENEWED });
  expect(await reveal(staff.api, traveller)).toBe(RENEWED);
  expect((await timeline(staff.api, traveller)).flatMap(({ detail }) => detail ?? [])).toEqual([
    'Changed passport number',
    'Changed passport number',
    'Changed nationality',
  ]);
});

test('a traveller in the trash, or whose client is, is out of reach until restored', async () => {
  const { api } = await app.as('manager');
  const traveller = await makeTraveller(api);
  const { id, clientId } = traveller;
  await api.travellers.trash.mutate({ id });
  expect(await api.travellers.list.query({ clientId })).toEqual([]);
  expect((await refusal(reveal(api, traveller))).reason).toBe('NOT_FOUND');
  await api.travellers.restore.mutate({ id });
  expect(await api.travellers.list.query({ clientId })).toEqual([traveller]);

  await app.db.client.update({ where: { id: clientId }, data: { trashedAt: app.clock.now() } });
  for (const call of [
    () => reveal(api, traveller),
    () => api.travellers.create.mutate({ clientId, name: 'Ben' }),
  ])
    expect((await refusal(call())).reason).toBe('NOT_FOUND');
});

test('a birth date cannot be after today in Manila', async () => {
  const { api } = await app.as('staff');
  await app.travelTo('2027-03-01T16:30:00Z');
  expect((await makeTraveller(api, { birthDate: '2027-03-02' })).birthDate).toBe('2027-03-02');
  expect((await refusal(makeTraveller(api, { birthDate: '2027-03-03' }))).fields).toEqual({
    birthDate: 'That day is in the future',
  });
});

test.each([
  ['2027-03-01', '2027-02-28', 'expired'],
  ['2027-03-01', '2027-03-01', 'expiring'],
  ['2027-03-01', '2027-12-01', 'expiring'],
  ['2027-03-01', '2027-12-02', 'valid'],
  ['2027-05-31', '2028-02-29', 'expiring'],
  ['2027-05-31', '2028-03-01', 'valid'],
])('on %s a passport that ends on %s is %s', (today, expiry, state) => {
  expect(passportState(expiry, today)).toBe(state);
});

test('on any day, the warning starts between 272 and 277 days ahead', () => {
  const property = fc.property(fc.nat(20_000), (offset) => {
    const today = addDays('2000-01-01', offset);
    return [272, 277].map((days) => passportState(addDays(today, days), today)).join() === 'expiring,valid';
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
