import fc from 'fast-check';
import ical from 'node-ical';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { advanceTrips } from '#server/features/trips/advance-trips.ts';
import { addDays } from '#shared/days.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf, readPdf } from '#tests/pdf/read-pdf.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';
import { APRIL, nightsOf, planTrip, titlesOf, TO_LOS_ANGELES, TO_MANILA } from './sample-trip.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const reason = async (call) => (await refusal(call)).reason;
const fields = async (call) => Object.keys((await refusal(call)).fields);

test('numbers restart with the Manila year, and test trips keep to themselves', async () => {
  const { api, user, request } = await app.as('staff');
  await app.db.counter.create({ data: { series: 'TRIP', year: 2026, value: 41 } });
  await app.travelTo('2026-12-31T15:59:00Z');
  expect(await reason(api.trips.create.mutate({ ...APRIL, endDate: '2029-01-01' }))).toBe('TRIP_TOO_LONG');
  const real = await api.trips.create.mutate(APRIL);
  await app.travelTo('2026-12-31T16:01:00Z');
  const next = await api.trips.create.mutate({ ...APRIL, name: 'Cebu', description: 'Añejo tasting' });
  expect([real.number, next.number]).toEqual(['TRIP-26-0042', 'TRIP-27-0001']);
  expect((await api.trips.list.query({ search: 'anejo' })).items).toMatchObject([{ id: next.id }]);
  const { nextCursor } = await api.trips.list.query({ sort: 'start', limit: 1 });
  expect((await api.trips.list.query({ sort: 'start', cursor: nextCursor })).items).toMatchObject([
    { id: next.id },
  ]);

  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  const { id, number } = await api.trips.create.mutate(APRIL);
  expect(number).toBe('TEST-TRP-2027-000001');
  expect((await api.trips.list.query({})).items).toMatchObject([{ id }]);
  expect(await reason(api.trips.get.query({ id: real.id }))).toBe('NOT_FOUND');
  expect(await reason(api.trips.email.mutate({ id, to: 'a@example.com' }))).toBe('TEST_TRIP');
  expect((await fetchPdf({ request }, `/pdf/trips/${id}`)).text).toContain('TEST');
  expect(await reason((await app.as('admin')).api.trips.get.query({ id }))).toBe('NOT_FOUND');
});

test('a flight may land before it left by the clock, and only a night on board needs no stay', async () => {
  const { api } = await app.as('staff');
  const { id: tripId } = await api.trips.create.mutate({ name: 'California', startDate: '2027-06-01' });
  const flights = [TO_LOS_ANGELES, TO_MANILA];
  await api.trips.addFlights.mutate({ tripId, flights });
  const trip = await api.trips.addFlights.mutate({ tripId, flights });

  expect(trip).toMatchObject({ startDate: '2027-03-20', endDate: '2027-03-24' });
  expect(trip.days[0].items).toMatchObject([
    { time: '22:00', zone: 'Asia/Manila', span: 'Arrives 20:00 Los Angeles time · 13h' },
  ]);
  expect(nightsOf(trip)).toEqual(['none', 'none', 'journey', 'journey', undefined]);
  expect(trip.days[1].zone).toBe('America/Los_Angeles');

  const add = (item) => api.trips.addItem.mutate({ tripId, kind: 'flight', ...TO_LOS_ANGELES, ...item });
  expect(await fields(add({ endTime: '06:00' }))).toEqual(['endTime']);
  expect(await fields(add({ zone: 'Mars/Olympus' }))).toEqual(['zone']);
  expect(await fields(add({ day: '2027-03-25' }))).toEqual(['day']);
  expect(await fields(add({ kind: 'stay', endDay: '2027-03-20' }))).toEqual(['endDay']);
  expect(await fields(add({ endDay: '2199-03-20' }))).toEqual(['endDay']);
  const stray = { ...TO_LOS_ANGELES, day: '2028-03-20' };
  expect(await reason(api.trips.addFlights.mutate({ tripId, flights: [stray] }))).toBe('OUTSIDE_TRIP');

  const dayBefore = {
    title: 'PR2850',
    day: '2027-03-19',
    time: '22:30',
    endDay: '2027-03-20',
    endTime: '00:10',
  };
  const longer = await api.trips.addFlights.mutate({ tripId, flights: [dayBefore] });
  expect(titlesOf(longer)).toEqual([['PR2850'], ['PR102'], [], ['PR103'], [], []]);
  expect(nightsOf(longer)[0]).toBe('none');
});

test('items take their place by time, clashes are pointed out, and the order can be changed', async () => {
  const { api } = await app.as('staff');
  const { id, add, read } = await planTrip(api);
  await add({ kind: 'meal', title: 'Lunch', day: '2027-04-11', time: '12:00', endTime: '13:00' });
  const call = await add({ title: 'Call', day: '2027-04-11', time: '11:30', zone: 'Asia/Manila' });
  await add({ title: 'Museum', day: '2027-04-11', time: '09:00', endTime: '12:00' });
  await add({ kind: 'note', title: 'Umbrella', day: '2027-04-11', time: '09:30' });
  await add({ kind: 'stay', title: 'Ryokan', day: '2027-04-13' });
  await add({ title: 'Fish market', day: '2027-04-10', time: '17:00' });

  const trip = await read();
  expect(titlesOf(trip).slice(0, 2)).toEqual([
    ['Fish market', 'Hotel Sakura'],
    ['Museum', 'Umbrella', 'Lunch', 'Call'],
  ]);
  expect(trip.days[1].items.map(({ overlaps }) => overlaps)).toEqual([null, null, 'Call', 'Lunch']);
  expect(trip.days[3].items[0].overlaps).toBeNull();
  expect(nightsOf(trip)).toEqual(['stay', 'stay', 'stay', 'stay', undefined]);

  await api.trips.placeItem.mutate({ id: call.id, day: '2027-04-11', index: 0 });
  expect(titlesOf(await read())[1]).toEqual(['Call', 'Museum', 'Umbrella', 'Lunch']);
  await api.trips.placeItem.mutate({ id: call.id, day: '2027-04-10', index: 1 });
  await api.trips.placeItem.mutate({ id: trip.days[3].items[0].id, day: '2027-04-12', index: 9 });
  const after = await read();
  expect(titlesOf(after)[0]).toEqual(['Fish market', 'Call', 'Hotel Sakura']);
  expect([after.days[2].items[0].overlaps, nightsOf(after)[3]]).toEqual(['Hotel Sakura', 'none']);

  const edit = { id: call.id, kind: 'note', title: 'Call home', day: '2027-04-14' };
  expect(await reason(api.trips.updateItem.mutate({ ...edit, version: 1 }))).toBe('STALE_VERSION');
  await api.trips.updateItem.mutate({ ...edit, version: 2 });
  const shorter = { id, version: after.version, startDate: '2027-04-10', endDate: '2027-04-13' };
  expect(await reason(api.trips.resize.mutate(shorter))).toBe('TRIP_DAYS_IN_USE');
  await api.trips.removeItem.mutate({ id: call.id });
  expect((await api.trips.resize.mutate(shorter)).days).toHaveLength(4);
});

test('the flight out and the morning go before what has no time, and the flight home after it', async () => {
  const { api } = await app.as('staff');
  const [first, middle, last] = ['2027-03-10', '2027-03-11', '2027-03-12'];
  const { id: tripId } = await api.trips.create.mutate({ name: 'Taipei', startDate: first, endDate: last });
  const add = (title, day, time?) => api.trips.addItem.mutate({ tripId, kind: 'activity', title, day, time });
  for (const day of [first, middle, last]) await add('Untimed', day);
  await add('Dinner', middle, '19:00');
  await add('Sunrise', middle, '05:30');
  await add('Breakfast', middle, '08:00');
  const flights = [
    { title: 'Out', day: first, time: '07:00' },
    { title: 'Onward', day: first, time: '14:00' },
    { title: 'Home', day: last, time: '10:30' },
  ];
  expect(titlesOf(await api.trips.addFlights.mutate({ tripId, flights }))).toEqual([
    ['Out', 'Onward', 'Untimed'],
    ['Sunrise', 'Breakfast', 'Untimed', 'Dinner'],
    ['Untimed', 'Home'],
  ]);
});

test('moving the start moves every item and keeps its local times', async () => {
  const { api } = await app.as('staff');
  const { id, add, read } = await planTrip(api);
  await add({ kind: 'flight', ...TO_LOS_ANGELES, day: '2027-04-13' });
  const before = await read();
  const timesOf = (trip, shift) =>
    trip.days.flatMap(({ items }) =>
      items.map((item) => [addDays(item.day, shift), item.time, addDays(item.endDay, shift), item.endTime]),
    );

  await fc.assert(
    fc.asyncProperty(fc.integer({ min: -400, max: 400 }), async (shift) => {
      const moved = await api.trips.move.mutate({ id, startDate: addDays(before.startDate, shift) });
      expect([moved.endDate, timesOf(moved, 0)]).toEqual([
        addDays(before.endDate, shift),
        timesOf(before, shift),
      ]);
    }),
    { seed: 7, numRuns: 8 },
  );
  expect(
    await app.db.event.findFirst({ where: { type: 'trip.moved' }, orderBy: { id: 'asc' } }),
  ).toMatchObject({
    recordId: id,
    data: { from: '2027-04-10' },
  });
  expect(await reason(api.trips.move.mutate({ id, startDate: '2027-05-01', version: 1 }))).toBe(
    'STALE_VERSION',
  );
  expect(await fields(api.trips.move.mutate({ id, startDate: '2199-12-31' }))).toEqual(['startDate']);
});

test('time moves confirmed trips along, also after downtime', async () => {
  const { api } = await app.as('staff');
  const starts = ['2027-04-10', '2027-04-11', '2027-04-20', '2027-04-10'];
  const ids: string[] = [];
  for (const startDate of starts)
    ids.push((await api.trips.create.mutate({ name: 'Trip', startDate, endDate: addDays(startDate, 4) })).id);
  for (const id of ids.slice(0, 3)) await api.trips.confirm.mutate({ id });
  await app.travelTo('2027-04-14T16:00:00Z');
  await advanceTrips(app.ctx);
  await advanceTrips(app.ctx);

  const { items } = await api.trips.list.query({ order: 'asc' });
  expect(items.map(({ status }) => status)).toEqual(['completed', 'ongoing', 'confirmed', 'planning']);
  expect(await app.db.event.count({ where: { type: 'trip.completed' } })).toBe(1);
  expect((await api.trips.move.mutate({ id: ids[1], startDate: '2027-05-01' })).status).toBe('confirmed');
  expect(await reason(api.trips.move.mutate({ id: ids[0], startDate: '2027-05-01' }))).toBe('WRONG_STATE');
  await api.trips.reopen.mutate({ id: ids[0] });
  expect((await api.trips.move.mutate({ id: ids[0], startDate: '2027-05-01' })).status).toBe('planning');
});

test('the client gets the plan as a PDF, a calendar file, an email and a page, and never a staff note', async () => {
  const { api, request } = await app.as('admin');
  const client = await makeClient(api);
  const { id, add, read } = await planTrip(api, { clientId: client.id, internalNote: 'Haggles' });
  await add({ kind: 'flight', ...TO_LOS_ANGELES, day: '2027-04-13', internalNote: 'Haggles' });
  expect(await reason(api.trips.makeLink.mutate({ id }))).toBe('CLIENT_LINKS_OFF');
  await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  await api.trips.email.mutate({ id, to: 'maria@example.com', withLink: true });
  await app.work();
  const mail = smtp.inbox.find(({ recipients }) => recipients.includes('maria@example.com'));
  const token = /\/itinerary\/([\w-]+)/.exec(mail.text)[1];
  const visitor = app.visitor();
  const open = (token) => visitor.api.trips.openLink.mutate({ token });

  const calendar = (await request({ url: `/ics/trips/${id}` })).body;
  for (const text of [
    calendar,
    (await visitor.request({ url: `/ics/itinerary/${token}` })).body,
    (await fetchPdf({ request }, `/pdf/trips/${id}`)).text,
    (await fetchPdf(visitor, `/pdf/itinerary/${token}`)).text,
    (await readPdf(Buffer.from(mail.attachments[0].content))).text,
    JSON.stringify(await open(token)),
  ]) {
    expect(text).toMatch(/Hotel Sakura.*SK-1187.*Los Angeles time/s);
    expect(text).not.toContain('Haggles');
  }
  expect(calendar).toContain('DTSTART;VALUE=DATE:20270410\r\nDTEND;VALUE=DATE:20270415');
  expect(
    Object.values(ical.sync.parseICS(calendar)).find(({ summary }) => summary === 'PR102'),
  ).toMatchObject({
    start: new Date('2027-04-13T14:00:00Z'),
    end: new Date('2027-04-14T03:00:00Z'),
  });

  await api.trips.trash.mutate({ id });
  expect(await reason(open(token))).toBe('DEAD_CLIENT_LINK');
  expect((await api.trips.list.query({})).total).toBe(0);
  await api.trips.restore.mutate({ id });
  await open(token);
  await api.trips.revokeLinks.mutate({ id });
  expect(await reason(open(token))).toBe('DEAD_CLIENT_LINK');

  const second = (await api.trips.makeLink.mutate({ id })).url.split('/').at(-1);
  const { id: clientId } = await makeClient(api, 'Luz Abad');
  await api.trips.update.mutate({ id, version: (await read()).version, clientId });
  expect(await reason(open(second))).toBe('DEAD_CLIENT_LINK');
});

test('a trip’s documents are seen only with the trip, and pass to its first client', async () => {
  const { api, request } = await app.as('staff');
  const { id, version } = await api.trips.create.mutate(APRIL);
  const upload = await request({
    method: 'POST',
    url: `/files/documents?name=rooming.txt&tripId=${id}`,
    headers: { 'content-type': 'application/octet-stream' },
    payload: Buffer.from('Twin rooms'),
  });
  expect(upload.statusCode).toBe(200);
  const accountant = await app.as('accountant');
  expect((await accountant.api.documents.list.query({})).total).toBe(0);

  const client = await makeClient(api);
  await api.trips.update.mutate({ id, version, clientId: client.id });
  expect((await api.documents.list.query({ tripId: id })).items).toMatchObject([
    { client: { id: client.id }, trip: { id } },
  ]);
  expect((await accountant.api.documents.list.query({})).total).toBe(0);
});
