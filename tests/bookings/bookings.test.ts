import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeBookings } from '#server/features/bookings/complete-bookings.ts';
import {
  MISSING_DETAILS_SQL,
  SHORT_PASSPORT_SQL,
  travellerProblems,
} from '#server/features/bookings/traveller-checks.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import { isInPhilippines } from '#shared/philippine-places.ts';
import { useApp } from '../support/app.ts';
import { refusal } from '../support/browser.ts';
import { makeBooking, makeClient, pesos, TOUR, trialBalance } from '../support/sales.ts';
import { type Booking, count, DATES, edit, editLine, join, PAPERS } from './support.ts';

const app = useApp();

const events = (type: string) => app.db.event.findMany({ where: { type }, orderBy: { id: 'asc' } });

test('a booking starts alone, once for each key, and is billed like any other', async () => {
  const { api, user } = await app.as('staff');
  const { id: clientId } = await makeClient(api);
  const input = { clientId, title: 'Walk-in', ...DATES, lines: [TOUR], idempotencyKey: 'first' };
  const [booking, again] = await Promise.all([
    api.bookings.create.mutate(input),
    api.bookings.create.mutate(input),
  ]);
  expect(again.id).toBe(booking.id);
  expect(booking).toMatchObject({
    number: 'BK-27-0001',
    status: 'pending',
    quote: null,
    owner: { id: user.id },
    balance: pesos(100_000),
    lines: [{ status: 'requested', supplierDueDate: DATES.startDate }],
  });
  expect((await api.clients.get.query({ id: clientId })).status).toBe('active');
  const { id } = await api.invoices.createFromBooking.mutate({
    bookingId: booking.id,
    dueDate: '2027-04-01',
  });
  await api.invoices.issue.mutate({ id });
  expect(await trialBalance(app)).toMatchObject({ commission: -pesos(12_000) });

  const { fields } = await refusal(api.bookings.create.mutate({ ...input, endDate: '2027-08-01' }));
  expect(fields).toEqual({ endDate: 'The end cannot be before the start' });
});

test('a booking started alone takes a payment plan, which its invoice keeps', async () => {
  const { api } = await app.as('staff');
  const input = { clientId: (await makeClient(api)).id, title: 'Walk-in', lines: [TOUR] };
  const deposit = { kind: 'percent', percent: '30', dueDate: '2027-03-05' } as const;
  const short = await refusal(api.bookings.create.mutate({ ...input, plan: [deposit] }));
  expect(short.fields.plan).toContain('less than the total');

  const plan = [deposit, { kind: 'equal', dueDate: '2027-07-01' } as const];
  const { id, instalments } = await api.bookings.create.mutate({ ...input, plan });
  const parts = [
    { dueDate: '2027-03-05', amount: pesos(30_000) },
    { dueDate: '2027-07-01', amount: pesos(70_000) },
  ];
  expect(instalments).toMatchObject(parts);
  expect((await api.invoices.createFromBooking.mutate({ bookingId: id })).instalments).toMatchObject(parts);
});

test('a booking is domestic when it names only Philippine places and airports', async () => {
  const home = ['Boracay 4D3N', 'El Nido, Palawan', 'CEBU & Bohol', 'Cagayan de Oro City', 'Ilocos Norte'];
  const away = ['Manila to Tokyo', 'Cebu + 東京', 'Laguna Beach', 'Coronado', 'Family trip', '', null];
  expect([...home, ...away].filter(isInPhilippines)).toEqual(home);

  const { api } = await app.as('staff');
  const flying = async (description: string) =>
    (await makeBooking(api, { destination: 'Cebu', lines: [{ ...TOUR, description }] })).domestic;
  expect(await flying('5J561 Manila (MNL) to Cebu (CEB)')).toBe(true);
  expect(await flying('PR103 Los Angeles (LAX) to Manila (MNL)')).toBe(false);

  const alone = { clientId: (await makeClient(api)).id, title: 'Siargao', lines: [TOUR] };
  expect((await api.bookings.create.mutate(alone)).domestic).toBe(true);
  expect((await api.bookings.create.mutate({ ...alone, domestic: false })).domestic).toBe(false);
});

test('editing moves dates and lines, tells what follows, and keeps who sold it', async () => {
  const { api, user } = await app.as('staff');
  const other = await app.as('staff');
  const { id, version } = await makeBooking(api, { ...DATES, lines: [{ ...TOUR, ...DATES }, TOUR] });

  await edit(api, id, { title: 'Sapporo snow', ...DATES });
  expect(await events('booking.rescheduled')).toEqual([]);
  expect((await api.bookings.list.query({ search: 'sapporo' })).total).toBe(1);
  expect((await refusal(api.bookings.update.mutate({ id, version, title: 'Late' }))).reason).toBe(
    'STALE_VERSION',
  );
  expect((await refusal(edit(api, id, { startDate: '2027-09-01' }))).fields).toHaveProperty('endDate');

  const later = { startDate: '2027-09-01', endDate: '2027-09-07' };
  const moved = await edit(api, id, { ...later, moveLines: true });
  expect(moved.lines).toMatchObject([{ ...later, supplierDueDate: DATES.startDate }, { startDate: null }]);
  expect(await events('booking.rescheduled')).toMatchObject([
    { bookingId: id, data: { ...later, previousStartDate: DATES.startDate } },
  ]);

  expect((await refusal(edit(other.api, id, { ownerId: other.user.id }))).reason).toBe('NOT_YOUR_BOOKING');
  await edit(api, id, { ownerId: other.user.id });
  expect(await app.db.booking.findUnique({ where: { id } })).toMatchObject({
    ownerId: other.user.id,
    soldById: user.id,
  });
});

test('a short passport or missing details are flagged until they are dealt with', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api, DATES);
  const { id } = booking;
  expect(await count(api, 'passports')).toBe(1);

  // Six months after August 31 is the last day of February.
  const ana = await join(api, booking, 'Ana', { ...PAPERS, passportExpiry: '2028-02-29' });
  expect(ana).toMatchObject({
    shortPassport: false,
    missing: [],
    traveller: { maskedPassport: '••••••67A' },
  });
  expect(await count(api, 'passports')).toBe(0);
  const ben = await join(api, booking, 'Ben', { ...PAPERS, passportExpiry: '2028-02-28' });
  expect(ben.shortPassport).toBe(true);
  expect(await count(api, 'passports')).toBe(1);
  await edit(api, id, { endDate: '2027-08-28' });
  expect(await count(api, 'passports')).toBe(0);

  const cai = await join(api, booking, 'Cai', { birthDate: '2020-01-01' });
  expect(cai.missing).toEqual(['nationality', 'passportNumber', 'passportExpiry']);
  await api.bookings.trackTraveller.mutate({
    id: cai.id,
    visaStatus: 'applied',
    passportLocation: 'embassy',
  });
  const counts = () =>
    Promise.all((['passports', 'visas', 'passport_held'] as const).map((view) => count(api, view)));
  expect(await counts()).toEqual([1, 1, 1]);
  await edit(api, id, { domestic: true });
  expect(await counts()).toEqual([0, 0, 1]);

  const stranger = await api.travellers.create.mutate({
    clientId: (await makeClient(api, 'Other')).id,
    name: 'Dan',
  });
  const add = (travellerId: string) =>
    api.bookings.addTravellers.mutate({ bookingId: id, travellerIds: [travellerId] });
  expect((await refusal(add(stranger.id))).fields).toHaveProperty('travellerIds');
  await add(ana.traveller.id);
  expect((await refusal(api.travellers.trash.mutate({ id: cai.traveller.id }))).reason).toBe(
    'TRAVELLER_BOOKED',
  );
  await api.bookings.removeTraveller.mutate({ id: cai.id });
  await api.travellers.trash.mutate({ id: cai.traveller.id });
  expect((await api.bookings.get.query({ id })).travellers.map((place) => place.id)).toEqual([
    ana.id,
    ben.id,
  ]);
});

test('the page and the database agree on every passport', async () => {
  const journey = fc.record({
    month: fc.integer({ min: 0, max: 23 }),
    back: fc.integer({ min: -4, max: 1 }),
    left: fc.option(fc.integer({ min: 179, max: 186 })),
    oneWay: fc.boolean(),
    domestic: fc.boolean(),
  });
  const agrees = fc.asyncProperty(journey, async ({ month, back, left, oneWay, domestic }) => {
    const day = addDays(
      `${2027 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01` as '2027-01-01',
      back,
    );
    const booking = {
      domestic,
      startDate: dayToDate(oneWay ? day : '2026-12-01'),
      endDate: oneWay ? null : dayToDate(day),
    };
    const passportExpiry = left === null ? null : dayToDate(addDays(day, left));
    const { shortPassport, missing } = travellerProblems(
      { ...PAPERS, birthDate: dayToDate(day), passportExpiry },
      booking,
    );
    const rows = await app.db.$queryRaw`
      SELECT coalesce(${SHORT_PASSPORT_SQL}, false) AS "shortPassport", ${MISSING_DETAILS_SQL} AS lacks
      FROM (SELECT ${domestic}::boolean AS domestic, ${booking.startDate}::date AS "startDate", ${booking.endDate}::date AS "endDate") b,
        (SELECT ${passportExpiry}::date AS "passportExpiry", 1 AS "birthDate", 1 AS nationality, 1 AS "passportNumber") t`;
    expect(rows).toEqual([{ shortPassport, lacks: missing.length > 0 }]);
  });
  await fc.assert(agrees, { seed: 7, numRuns: 150 });
});

test('a test booking touches no book, and nobody else can reach it', async () => {
  const { api, user } = await app.as('staff');
  const other = await app.as('manager');
  const { id: clientId } = await makeClient(api);
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Habagat Air' });
  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  const booking = await api.bookings.create.mutate({
    clientId,
    title: 'Practice',
    lines: [{ ...TOUR, kind: 'paid_direct' }],
  });
  const [line] = (await editLine(api, booking.id, { supplierId })).lines;
  expect([booking.number.slice(0, 7), line?.supplierId, await app.db.journalLine.count()]).toEqual([
    'TEST-BK',
    supplierId,
    0,
  ]);
  const { id, version } = line!;
  expect((await refusal(other.api.bookings.updateLine.mutate({ id, version }))).reason).toBe('NOT_FOUND');
});

test('confirmed bookings complete after their return, however late the run is', async () => {
  const { api } = await app.as('staff');
  const trip = (endDate?: string) => makeBooking(api, { startDate: '2027-02-10', endDate });
  const [long, oneWay, lastDay] = [await trip('2027-02-14'), await trip(), await trip('2027-03-01')];
  const pending = await trip('2027-02-14');
  for (const { id } of [long, oneWay, lastDay]) await api.bookings.confirm.mutate({ id });
  const status = async ({ id }: Booking) => (await api.bookings.get.query({ id })).status;
  expect(await count(api, 'travelling')).toBe(1);

  await completeBookings(app.ctx);
  await completeBookings(app.ctx);
  expect(await Promise.all([long, oneWay, lastDay, pending].map(status))).toEqual([
    'completed',
    'completed',
    'confirmed',
    'pending',
  ]);
  expect(await events('booking.completed')).toHaveLength(2);
  expect(await app.db.enquiry.count({ where: { stage: 'travelled' } })).toBe(2);

  expect((await edit(api, long.id, { endDate: '2027-03-05' })).status).toBe('confirmed');
  await app.travelTo('2027-03-01T16:00:00Z');
  await completeBookings(app.ctx);
  expect(await Promise.all([long, lastDay].map(status))).toEqual(['confirmed', 'completed']);
});
