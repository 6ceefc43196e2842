import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeBookings } from '#server/features/bookings/complete-bookings.ts';
import {
  MISSING_DETAILS_SQL,
  SHORT_PASSPORT_SQL,
  travellerProblems,
} from '#server/features/bookings/traveller-checks.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import { vouchersPath } from '#shared/features/bookings.ts';
import { fetchPdf } from '../pdf/read-pdf.ts';
import { useApp } from '../support/app.ts';
import { type Api, refusal } from '../support/browser.ts';
import { makeBooking, makeClient, makeInvoice, pesos, TOUR, trialBalance } from '../support/sales.ts';

const app = useApp();

type Booking = Awaited<ReturnType<typeof makeBooking>>;
type LineEdits = Omit<Parameters<Api['bookings']['updateLine']['mutate']>[0], 'id' | 'version'>;
type View = Exclude<Parameters<Api['bookings']['list']['query']>[0], void | undefined>['view'];

const DATES = { startDate: '2027-08-25', endDate: '2027-08-31' };
const PAPERS = {
  birthDate: '1990-05-01',
  nationality: 'Filipino',
  passportNumber: 'P1234567A',
  passportExpiry: '2035-01-01',
};

async function join(
  api: Api,
  { id, clientId }: Booking,
  name: string,
  papers: Partial<typeof PAPERS> = PAPERS,
) {
  const traveller = await api.travellers.create.mutate({ clientId, name, ...papers });
  await api.bookings.addTravellers.mutate({ bookingId: id, travellerIds: [traveller.id] });
  return (await api.bookings.get.query({ id })).travellers.at(-1)!;
}

async function editLine(api: Api, bookingId: string, edits: LineEdits, position = 0) {
  const { id, version } = (await api.bookings.get.query({ id: bookingId })).lines[position]!;
  return api.bookings.updateLine.mutate({ id, version, ...edits });
}

async function edit(api: Api, id: string, edits: object) {
  const { version } = await api.bookings.get.query({ id });
  return api.bookings.update.mutate({ id, version, ...edits });
}

const count = async (api: Api, view: View) => (await api.bookings.list.query({ view })).total;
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

test('a line goes from requested to ticketed, and is found by its PNR and tickets', async () => {
  const { api } = await app.as('staff');
  const booking = await makeBooking(api, DATES);
  const { id, lines } = booking;
  const ana = await join(api, booking, 'Ana');
  const found = async (search: string) => (await api.bookings.list.query({ search })).total;
  expect([await count(api, 'unconfirmed'), await count(api, 'to_ticket')]).toEqual([1, 0]);

  const held = await editLine(api, id, {
    status: 'confirmed',
    confirmationNumber: 'QX7K2M',
    ticketingLimit: '2027-03-01T18:00:00+08:00',
  });
  expect(held.lines[0]).toMatchObject({ ticketingLimit: '2027-03-01T10:00:00.000Z', limitPassed: false });
  expect([await count(api, 'unconfirmed'), await count(api, 'to_ticket'), await found('qx7k2m')]).toEqual([
    0, 1, 1,
  ]);
  const stale = api.bookings.updateLine.mutate({
    id: lines[0]!.id,
    version: lines[0]!.version,
    status: 'requested',
  });
  expect((await refusal(stale)).reason).toBe('STALE_VERSION');
  await app.travelTo('2027-03-01T10:01:00Z');
  expect((await api.bookings.get.query({ id })).lines[0]?.limitPassed).toBe(true);

  const travellers = [{ id: ana.id, ticketNumber: '079-2401234567' }];
  const ticketed = await editLine(api, id, { status: 'ticketed', travellers });
  expect(ticketed.lines[0]).toMatchObject({ travellers, confirmationNumber: 'QX7K2M', limitPassed: false });
  await edit(api, id, { title: 'Renamed' });
  expect([
    await count(api, 'to_ticket'),
    await found('0792401234567'),
    await found('079-2401234567'),
  ]).toEqual([0, 1, 1]);
  expect((await refusal(api.bookings.removeTraveller.mutate({ id: ana.id }))).reason).toBe(
    'TRAVELLER_ON_LINE',
  );

  const outsider = await join(api, await makeBooking(api), 'Eve');
  for (const bad of [
    { travellers: [{ id: outsider.id }] },
    { travellers: [{ id: ana.id }, { id: ana.id }] },
    { ticketingLimit: '0000-01-01T00:00:00Z' },
    { startDate: '2027-09-02', endDate: '2027-09-01' },
  ])
    expect((await refusal(editLine(api, id, bad))).reason).toBe('INVALID_INPUT');
  await editLine(api, id, { confirmationNumber: '' });
  expect(await found('qx7k2m')).toBe(0);
});

test('an agent sees to the suppliers of her own lines, and the books follow', async () => {
  const { api } = await app.as('staff');
  const other = await app.as('staff');
  const first = await api.suppliers.create.mutate({ name: 'Habagat Air' });
  const second = await api.suppliers.create.mutate({ name: 'Amihan Air' });
  const { bookingId } = await makeInvoice(api, DATES);
  const before = await trialBalance(app);

  const { lines } = await editLine(api, bookingId, { supplierId: first.id, supplierDueDate: '2027-04-02' });
  expect(lines[0]).toMatchObject({ supplierId: first.id, supplierDueDate: '2027-04-02' });
  expect((await refusal(editLine(api, bookingId, { supplierId: second.id }))).fields).toHaveProperty(
    'reason',
  );
  await editLine(api, bookingId, { supplierId: second.id, reason: 'Better seats' });
  const owed = await app.db.journalLine.aggregate({
    where: { account: 'supplier_payable', supplierId: second.id },
    _sum: { amount: true },
  });
  expect(Number(owed._sum.amount)).toBe(-pesos(88_000));
  expect(await trialBalance(app)).toEqual(before);

  expect((await editLine(other.api, bookingId, { status: 'confirmed' })).lines[0]).not.toHaveProperty(
    'supplierDueDate',
  );
  for (const edits of [{ supplierDueDate: '2027-04-02' }, { supplierId: null, reason: 'None' }])
    expect((await refusal(editLine(other.api, bookingId, edits))).reason).toBe('NOT_YOUR_BOOKING');
});

test('vouchers give each confirmed line a page, with no price', async () => {
  const agent = await app.as('staff');
  const { api } = agent;
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Habagat Air' });
  const lines = [{ ...TOUR, description: 'Flights', supplierId }, { ...TOUR, description: 'Ryokan' }, TOUR];
  const booking = await makeBooking(api, { ...DATES, lines });
  const { id } = booking;
  const ana = await join(api, booking, 'Ana Peña');
  await join(api, booking, 'Ben Peña');
  expect((await agent.request({ url: vouchersPath(id) })).statusCode).toBe(409);
  await editLine(api, id, {
    status: 'ticketed',
    confirmationNumber: 'QX7K2M',
    travellers: [{ id: ana.id, ticketNumber: '0792401234567' }],
  });
  await editLine(api, id, { status: 'confirmed' }, 1);

  const { pages, text } = await fetchPdf(agent, vouchersPath(id));
  expect(pages).toHaveLength(2);
  for (const words of ['Flights', 'Habagat Air', 'QX7K2M', 'Ana Peña', '0792401234567', 'Aug 25, 2027'])
    expect(pages[0]).toContain(words);
  expect(pages[0]).not.toContain('Ben');
  expect(pages[1]).toMatch(/Ryokan.*Ana Peña.*Ben Peña/s);
  expect(text).not.toMatch(/₱|,000|Kyoto tour|P1234567A/);
  expect((await fetchPdf(agent, vouchersPath(id, booking.lines[1]?.id))).pages).toHaveLength(1);
  expect((await agent.request({ url: vouchersPath(id, booking.lines[2]?.id) })).statusCode).toBe(409);
  expect((await agent.request({ url: vouchersPath(id, id) })).statusCode).toBe(404);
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
