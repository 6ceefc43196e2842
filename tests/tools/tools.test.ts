import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastSafeReturn, travellerProblems } from '#server/features/bookings/traveller-checks.ts';
import { EXPORTABLES } from '#server/features/exports/lists.ts';
import { addDays, addMonths, dayToDate, manilaDay } from '#shared/days.ts';
import { exportPath } from '#shared/features/exports.ts';
import { ROLES } from '#shared/permissions.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { exportedLists } from '#web/features/tools/exported-lists.ts';

const app = useApp();

function bookingWarns(expiry, back) {
  const journey = { startDate: null, endDate: dayToDate(back), domestic: false };
  return travellerProblems({ passportExpiry: dayToDate(expiry) }, journey).shortPassport;
}

test('a passport is checked against today and the return', async () => {
  const { api } = await app.as('staff');
  const check = (expiry, returnDate = null) => api.tools.checkPassport.query({ expiry, returnDate });
  const today = manilaDay(app.clock.now());

  expect(await check(addDays(today, -1))).toEqual({ state: 'expired', lastReturn: null, trip: null });
  expect(await check(addMonths(today, 5))).toMatchObject({ state: 'expiring', lastReturn: null });
  expect(await check(addMonths(today, 7))).toMatchObject({
    state: 'expiring',
    lastReturn: expect.any(String),
  });
  expect(await check('2096-02-29', '2095-08-31')).toEqual({
    state: 'valid',
    lastReturn: '2095-08-31',
    trip: { neededUntil: '2096-02-29', isShort: false },
  });
  expect(await check('2096-02-28', '2095-08-31')).toMatchObject({
    lastReturn: '2095-08-28',
    trip: { isShort: true },
  });
  expect((await refusal(check('2027-02-30'))).fields).toEqual({ expiry: 'Enter a real date' });
});

test('a booking warns from the day after the last safe return, for every expiry in four years', () => {
  for (let days = 0; days <= 1461; days += 1) {
    const expiry = addDays('2027-01-01', days);
    const last = lastSafeReturn(expiry);
    expect([bookingWarns(expiry, last), bookingWarns(expiry, addDays(last, 1))], expiry).toEqual([
      false,
      true,
    ]);
  }
});

test('the check calls a passport short exactly when a booking would', async () => {
  const { api } = await app.as('staff');
  const agrees = fc.asyncProperty(fc.nat(1461), fc.integer({ min: 178, max: 187 }), async (days, left) => {
    const returnDate = addDays('2027-01-01', days);
    const expiry = addDays(returnDate, left);
    const { trip } = await api.tools.checkPassport.query({ expiry, returnDate });
    expect(trip.isShort).toBe(bookingWarns(expiry, returnDate));
  });
  await fc.assert(agrees, { numRuns: 40 });
});

test.each([
  ['osaka', { name: 'Osaka', zone: 'Asia/Tokyo' }],
  ['JFK', { name: 'New York', zone: 'America/New_York' }],
  ['london', { name: 'London', zone: 'Europe/London' }],
  ['São Paulo', { zone: 'America/Sao_Paulo' }],
])('the clock finds %s, even for a role that sees no trips', async (search, city) => {
  const { api } = await app.as('developer');
  const found = await api.tools.cities.query({ search });
  expect(found[0]).toMatchObject(city);
  expect(new Set(found.map(({ name, zone }) => name + zone)).size).toBe(found.length);
});

test('each role is offered exactly the exports that the server gives it', async () => {
  const every = exportedLists({ roles: ['admin'], permissions: [] });
  const offeredNames = new Set(every.map(({ list }) => list));
  // These two need a year, so the page leads to the worksheet instead.
  expect(EXPORTABLES.map(({ name }) => name).filter((name) => !offeredNames.has(name))).toEqual([
    'tax-worksheet',
    'tax-sales',
  ]);

  for (const role of ROLES) {
    const { api, request } = await app.as(role);
    const given = [];
    for (const { title, list, filter } of every) {
      const { statusCode } = await request({
        method: 'POST',
        url: exportPath(list),
        payload: { format: 'csv', filter },
      });
      if (statusCode === 200) given.push(title);
    }
    const { user } = await api.auth.me.query();
    expect(
      exportedLists(user).map(({ title }) => title),
      role,
    ).toEqual(given);
  }
});
