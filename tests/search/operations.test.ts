import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { lineVersion } from '#server/features/bookings/reservation-view.ts';
import { addDays, addMonths, formatDay, manilaDay } from '#shared/days.ts';
import { exportPath } from '#shared/features/exports.ts';
import { clientDataPath } from '#shared/features/privacy.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient } from '#tests/support/sales.ts';

const app = useApp();

const inDays = (days) => addDays(manilaDay(app.clock.now()), days);
const dates = (from, to) => ({ startDate: inDays(from), endDate: inDays(to) });

async function found(api, query) {
  const { groups } = await api.search.global.query({ query });
  return Object.fromEntries(groups.map(({ type, items }) => [type, items.map(({ title }) => title)]));
}

/** A trip, a task and an event, each with these words wherever one can type. */
async function plan(api, clientId, words) {
  const text = { description: words, clientId };
  const trip = await api.trips.create.mutate({
    ...text,
    ...dates(10, 14),
    name: `Trip ${words}`,
    internalNote: words,
  });
  const item = { title: words, place: words, reference: words, details: words, internalNote: words };
  await api.trips.addItem.mutate({ ...item, tripId: trip.id, kind: 'meal', day: inDays(11) });
  const task = await api.tasks.create.mutate({ ...text, title: `Task ${words}`, dueDate: inDays(3) });
  const event = await api.calendar.create.mutate({
    ...text,
    title: `Meet ${words}`,
    location: words,
    startDate: inDays(2),
  });
  return { trip, task, event };
}

async function ticketedBooking(api, clientId) {
  const { id, number } = await makeBooking(api, { clientId });
  const traveller = await api.travellers.create.mutate({ clientId, name: 'Tomas Quiambao' });
  await api.bookings.addTravellers.mutate({ bookingId: id, travellerIds: [traveller.id] });
  const place = await app.db.bookingTraveller.findFirst({ where: { travellerId: traveller.id } });
  const line = await app.db.saleLine.findFirst({ where: { bookingId: id } });
  await api.bookings.updateLine.mutate({
    id: line.id,
    version: lineVersion(line),
    confirmationNumber: 'K7QZ2M',
    travellers: [{ id: place.id, ticketNumber: '079-2401234567' }],
  });
  return { id, number, traveller };
}

test('trips, tasks and events are in search, the timeline, exports and the trash, for those who may see them', async () => {
  const [manager, other, accountant] = [
    await app.as('manager'),
    await app.as('admin'),
    await app.as('accountant'),
  ];
  const { api } = manager;
  const { id: clientId } = await makeClient(api);
  const records = await plan(api, clientId, 'Batanes');
  const { trip, task, event } = records;
  const all = { trips: ['Trip Batanes'], tasks: ['Task Batanes'], events: ['Meet Batanes'] };
  expect(await found(other.api, 'batanes')).toEqual(all);
  expect(await found(accountant.api, 'batanes')).toEqual({});

  await api.trips.move.mutate({ id: trip.id, startDate: '2027-06-01' });
  await api.tasks.move.mutate({ id: task.id, status: 'completed' });
  const timeline = async ({ api }) =>
    (await api.clientOverview.timeline.query({ clientId })).items.map(({ title }) => title);
  expect(await timeline(other)).toEqual([
    'Task “Task Batanes” completed',
    `Trip ${trip.number} moved to Jun 01, 2027`,
    '“Meet Batanes” put on the calendar',
    'Task “Task Batanes” added',
    `Trip ${trip.number} planned`,
    'Client added',
  ]);
  expect(await timeline(accountant)).toEqual(['Client added']);

  const exported = async (list) => {
    const { body } = await manager.request({
      method: 'POST',
      url: exportPath(list),
      payload: { format: 'csv' },
    });
    return Papa.parse(body, { header: true, skipEmptyLines: true }).data;
  };
  expect(await exported('trips')).toMatchObject([
    { Name: 'Trip Batanes', Client: 'María Muñoz', Ends: 'Jun 05, 2027' },
  ]);
  expect(await exported('tasks')).toMatchObject([
    { Title: 'Task Batanes', Status: 'Completed', Due: formatDay(inDays(3)) },
  ]);

  await api.trips.trash.mutate({ id: trip.id });
  await api.tasks.trash.mutate({ id: task.id });
  await api.calendar.remove.mutate({ id: event.id });
  expect(await found(api, 'batanes')).toEqual({});
  for (const [type, { id }] of Object.entries(records)) {
    expect((await api.trash.list.query({ type, search: 'batanes' })).items).toMatchObject([{ id }]);
    await api.trash.restore.mutate({ type, id });
  }
  expect(await found(api, 'batanes')).toEqual(all);

  const { version } = await api.calendar.get.query({ id: event.id });
  await api.calendar.update.mutate({ id: event.id, version, isPrivate: true });
  expect((await found(api, 'batanes')).events).toEqual(all.events);
  expect((await found(other.api, 'batanes')).events).toBeUndefined();
  expect((await timeline(other)).join()).not.toContain('Meet');
});

test('a booking is found by its PNR and ticket number, until that traveller is erased', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api);
  const { id, number, traveller } = await ticketedBooking(api, clientId);
  for (const query of ['k7qz2m', '079-2401234567', '0792401234567'])
    expect(await found(api, query), query).toEqual({ bookings: [number] });

  expect((await refusal(api.privacy.erase.mutate({ type: 'traveller', id: traveller.id }))).reason).toBe(
    'OPEN_BUSINESS',
  );
  await app.db.booking.update({ where: { id }, data: { status: 'completed' } });
  await api.privacy.erase.mutate({ type: 'traveller', id: traveller.id });
  expect(await placesHolding(app, 'Quiambao', '2401234567')).toEqual([]);
});

test('only open bookings and trips keep a client from the trash and erasure, which leaves nothing of their plans', async () => {
  const admin = await app.as('admin');
  const { api } = admin;
  const { id } = await makeClient(api, 'Niña Peñaflor');
  const { trip } = await plan(api, id, 'Sagada');
  await plan(api, (await makeClient(api, 'Cora Lim')).id, 'with Niña Peñaflor');
  const [flown, dropped] = [await ticketedBooking(api, id), await makeBooking(api, { clientId: id })];
  await api.tasks.create.mutate({ title: 'Sagada permit', bookingId: flown.id });
  await api.trips.confirm.mutate({ id: trip.id });
  const obstacles = async () => (await api.privacy.planErasure.query({ type: 'client', id })).obstacles;
  expect(await obstacles()).toBe(
    `bookings ${flown.number}, ${dropped.number} are open; trip ${trip.number} is not over`,
  );

  await api.trips.cancel.mutate({ id: trip.id });
  await app.db.booking.update({ where: { id: flown.id }, data: { status: 'completed' } });
  await app.db.booking.update({
    where: { id: dropped.id },
    data: { status: 'cancelled', cancelReason: 'Ill in Sagada' },
  });
  expect(await obstacles()).toBeNull();
  await api.clients.trash.mutate({ id });
  await api.trash.restore.mutate({ type: 'client', id });

  const { rawPayload } = await admin.request({ method: 'GET', url: clientDataPath(id) });
  const data = strFromU8(unzipSync(rawPayload)['data.json']);
  for (const words of ['Trip Sagada', 'Task Sagada', 'Meet Sagada', 'Sagada permit', '079-2401234567'])
    expect(data).toContain(words);

  await app.work();
  await api.privacy.erase.mutate({ type: 'client', id });
  expect(await placesHolding(app, 'Peñaflor', 'Sagada', 'Quiambao', 'K7QZ2M', '2401234567')).toEqual([]);
  expect((await api.tasks.list.query({})).items).toMatchObject([{ title: 'Task with [erased]' }]);
});

test('open trips, open tasks and shared events to come go to the successor', async () => {
  const [admin, leaver, heir] = [await app.as('admin'), await app.as('staff'), await app.as('staff')];
  const { api, user } = leaver;
  const open = await plan(api, null, 'open');
  const closed = await plan(api, null, 'closed');
  await api.trips.cancel.mutate({ id: closed.trip.id });
  await api.tasks.move.mutate({ id: closed.task.id, status: 'completed' });
  await api.calendar.update.mutate({ id: closed.event.id, version: 1, isPrivate: true });
  await api.calendar.create.mutate({ title: 'Past', startDate: inDays(-5) });
  const shared = await api.calendar.create.mutate({ title: 'Fair', startDate: inDays(5) });
  const twin = await heir.api.calendar.create.mutate({ title: 'Fair', startDate: inDays(5) });
  await app.db.calendarEvent.updateMany({
    where: { id: { in: [shared.id, twin.id] } },
    data: { uid: 'fair' },
  });
  await app.db.calendarFeed.create({ data: { userId: user.id, tokenHash: 'x', createdAt: app.clock.now() } });

  expect((await admin.api.users.openWork.query({ id: user.id })).counts).toEqual([
    '1 open trip',
    '1 open task',
    '2 coming events',
  ]);
  await admin.api.users.deactivate.mutate({ id: user.id, successorId: heir.user.id });

  const inherited = { where: { ownerId: heir.user.id }, orderBy: { id: 'asc' } };
  expect(await app.db.trip.findMany(inherited)).toMatchObject([{ id: open.trip.id }]);
  expect(await app.db.calendarEvent.findMany(inherited)).toMatchObject([
    { id: open.event.id },
    { id: twin.id },
  ]);
  expect((await heir.api.tasks.list.query({ assigneeId: heir.user.id })).items).toMatchObject([
    { id: open.task.id },
  ]);
  expect(await app.db.calendarFeed.count()).toBe(0);
});

test('the travel lists count trips with no booking, and never cancelled or trashed ones', async () => {
  const { api } = await app.as('manager');
  const longAgo = new Date(addMonths(inDays(-1), -12));
  async function traveller(name, from, to, data = {}) {
    const { id: clientId } = await makeClient(api, name);
    const { id } = await api.trips.create.mutate({ name, clientId, ...dates(from, to) });
    await app.db.trip.update({ where: { id }, data });
    return clientId;
  }
  await traveller('In 30', 30, 33);
  await traveller('In 31', 31, 33);
  await traveller('Last day', -3, 0);
  await traveller('Back 14', -20, -14);
  await traveller('Back 15', -20, -15);
  await traveller('Cancelled', 0, 3, { status: 'cancelled', createdAt: longAgo });
  await traveller('Trashed', 0, 3, { trashedAt: app.clock.now() });
  await traveller('Booked', 0, 3, { bookingId: (await makeBooking(api)).id });
  await traveller('Gone', -300, -295, { createdAt: longAgo });
  await makeBooking(api, { clientId: await traveller('Won back', -300, -295, { createdAt: longAgo }) });

  const names = async (list) => (await api.clients.list.query({ list })).items.map(({ name }) => name);
  expect(await Promise.all(['departing', 'travelling', 'just_back', 'lost'].map(names))).toEqual([
    ['In 30'],
    ['Last day'],
    ['Back 14'],
    ['Gone'],
  ]);
});
