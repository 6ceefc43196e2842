import { expect, test } from 'vitest';
import { applyUsualChecklists } from '#server/features/tasks/apply-checklist.ts';
import { tasksCancelledWith } from '#server/features/tasks/follow-travel.ts';
import { inTransaction } from '#server/platform/context.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking } from '#tests/support/sales.ts';

const app = useApp();

const JUNE = { startDate: '2027-06-15', endDate: '2027-06-20' };
const [PASSPORTS, VISA, INSURANCE, FEEDBACK] = [
  'Collect and check passports',
  'File visa applications',
  'Arrange travel insurance',
  'Ask how the trip went',
];

async function change(api: Api, id: string, fields: object) {
  const { version } = await api.bookings.get.query({ id });
  await api.bookings.update.mutate({ id, version, ...fields });
  await app.work();
}

async function confirmed(api: Api, dates = {}, fields?: object) {
  const { id } = await makeBooking(api, dates);
  if (fields) await change(api, id, fields);
  await api.bookings.confirm.mutate({ id });
  await app.work();
  return id;
}

async function tasksOf(api: Api, filter: object) {
  return Object.fromEntries((await api.tasks.list.query(filter)).items.map((task) => [task.title, task]));
}

async function dueDates(api: Api, filter: object) {
  const tasks = await tasksOf(api, filter);
  return [PASSPORTS, VISA, INSURANCE, FEEDBACK].map((title) => tasks[title].dueDate);
}

test('confirming applies the checklist of its kind once, and a late booking’s tasks are due today', async () => {
  const { api, user } = await app.as('staff');
  const bookingId = await confirmed(api, { startDate: '2027-04-10', endDate: '2027-04-15' });
  const again = () => inTransaction(app.ctx, (ctx) => applyUsualChecklists(ctx, bookingId));
  await again();
  expect(await dueDates(api, { bookingId })).toEqual([
    '2027-03-01',
    '2027-03-01',
    '2027-03-11',
    '2027-04-18',
  ]);
  expect((await api.tasks.list.query({ assigneeId: user.id })).total).toBe(10);

  const [{ id: checklistId }] = await api.checklists.applied.query({ bookingId });
  const use = { checklistId, bookingId };
  expect((await refusal(api.checklists.add.mutate(use))).reason).toBe('CHECKLIST_APPLIED');
  await api.checklists.remove.mutate(use);
  await again();
  expect(await tasksOf(api, { bookingId })).toEqual({});
  await Promise.allSettled([api.checklists.add.mutate(use), api.checklists.add.mutate(use)]);
  expect((await api.tasks.list.query({ bookingId })).total).toBe(10);

  const domestic = await confirmed(api, { ...JUNE, destination: 'Boracay' });
  expect(await api.checklists.applied.query({ bookingId: domestic })).toMatchObject([
    { name: 'Domestic trip' },
  ]);
});

test('open tasks follow the booking and its trip, but not those finished or dated by hand', async () => {
  const { api } = await app.as('staff');
  const bookingId = await confirmed(api);
  expect(await dueDates(api, { bookingId })).toEqual([null, null, null, null]);
  await change(api, bookingId, JUNE);
  expect(await dueDates(api, { bookingId })).toEqual([
    '2027-04-16',
    '2027-05-01',
    '2027-05-16',
    '2027-06-23',
  ]);

  const tasks = await tasksOf(api, { bookingId });
  await api.tasks.move.mutate({ id: tasks[PASSPORTS].id, status: 'completed' });
  await api.tasks.reschedule.mutate({ id: tasks[INSURANCE].id, dueDate: '2027-06-10' });
  const { id: tripId } = await api.trips.create.mutate({ bookingId });
  await api.trips.move.mutate({ id: tripId, startDate: '2027-06-22' });
  await app.work();
  expect(await dueDates(api, { tripId })).toEqual(['2027-04-16', '2027-05-08', '2027-06-10', '2027-06-30']);

  // The chosen day would now fall after the departure, so it gives way. A reopened task catches up.
  await api.trips.move.mutate({ id: tripId, startDate: '2027-06-08' });
  await app.work();
  await api.tasks.move.mutate({ id: tasks[PASSPORTS].id, status: 'pending' });
  expect(await dueDates(api, { tripId })).toEqual(['2027-04-09', '2027-04-24', '2027-05-09', '2027-06-16']);

  await api.trips.move.mutate({ id: tripId, startDate: JUNE.startDate });
  await change(api, bookingId, { startDate: '2027-06-16', endDate: '2027-06-21' });
  expect(await dueDates(api, { bookingId })).toEqual([
    '2027-04-17',
    '2027-05-02',
    '2027-05-17',
    '2027-06-24',
  ]);
});

test('a cancelled booking cancels just the open checklist tasks that the preview named', async () => {
  const { api } = await app.as('manager');
  const bookingId = await confirmed(api, JUNE);
  await api.tasks.move.mutate({ id: (await tasksOf(api, { bookingId }))[VISA].id, status: 'completed' });
  await api.tasks.create.mutate({ title: 'Chase the refund', bookingId });
  const preview = await tasksCancelledWith(app.ctx, bookingId);
  expect(preview).toHaveLength(9);

  const cancellation = { bookingId, kind: 'cancel_booking', reason: 'Unwell' } as const;
  const { fingerprint } = await api.changes.preview.mutate(cancellation);
  await api.changes.make.mutate({ ...cancellation, fingerprint, idempotencyKey: 'once' });
  await app.work();
  const { items } = await api.tasks.list.query({ status: 'cancelled' });
  expect(items.map(({ id }) => id)).toEqual(preview.map(({ id }) => id));
  expect(Object.keys(await tasksOf(api, { view: 'open' }))).toEqual(['Chase the refund']);
  const [{ id: checklistId }] = await api.checklists.list.query();
  expect((await refusal(api.checklists.add.mutate({ checklistId, bookingId }))).reason).toBe('WRONG_STATE');
});

test('a template is edited without touching tasks, and serves a trip that has no booking', async () => {
  const { api } = await app.as('staff');
  const items = [
    { title: 'Thank them', timing: 'after_return', days: 0 },
    { title: 'Book the boat', days: 10 },
  ];
  const cruise = await api.checklists.create.mutate({ name: 'Cruise', scope: 'none', items });
  expect(cruise.items.map(({ title }) => title)).toEqual(['Book the boat', 'Thank them']);
  const { id: tripId } = await api.trips.create.mutate({ name: 'Coron', ...JUNE });
  await api.checklists.add.mutate({ checklistId: cruise.id, tripId });

  const edit = (days: number) =>
    api.checklists.update.mutate({ ...cruise, items: [{ title: 'Other', days }] });
  expect((await refusal(edit(-1))).fields).toHaveProperty(['items.0.days']);
  await edit(1);
  expect((await refusal(edit(2))).reason).toBe('STALE_VERSION');
  await api.checklists.trash.mutate(cruise);
  expect([await api.checklists.list.query(), await api.checklists.trashed.query()]).toMatchObject([
    [{}, {}],
    [{ name: 'Cruise' }],
  ]);

  await api.trips.move.mutate({ id: tripId, startDate: '2027-06-16' });
  await app.work();
  expect(await tasksOf(api, { tripId })).toMatchObject({
    'Book the boat': { dueDate: '2027-06-06' },
    'Thank them': { dueDate: '2027-06-21' },
  });
  await api.trips.cancel.mutate({ id: tripId });
  await app.work();
  expect(await api.tasks.counts.query()).toMatchObject({ cancelled: 2 });
  await api.trips.trash.mutate({ id: tripId });
  expect(await tasksOf(api, {})).toEqual({});
});

test('a booking whose trip is taken away has its tasks on its own dates again', async () => {
  const { api } = await app.as('staff');
  const bookingId = await confirmed(api, JUNE);
  const { id, version } = await api.trips.create.mutate({ bookingId, startDate: '2027-06-22' });
  await app.work();
  expect((await tasksOf(api, { bookingId }))[VISA].dueDate).toBe('2027-05-08');
  await api.trips.update.mutate({ id, version, bookingId: null });
  await app.work();
  expect((await tasksOf(api, { bookingId }))[VISA].dueDate).toBe('2027-05-01');
});

test('a test booking’s tasks are flagged, and seen only by its maker in test mode', async () => {
  const [{ api, user }, admin] = [await app.as('staff'), await app.as('admin')];
  const setMode = (testMode: boolean) => app.db.user.update({ where: { id: user.id }, data: { testMode } });
  await api.tasks.create.mutate({ title: 'About a real booking', bookingId: (await makeBooking(api)).id });
  const plain = await api.tasks.create.mutate({ title: 'Buy paper' });

  await setMode(true);
  const bookingId = await confirmed(api, JUNE);
  const seen = await tasksOf(api, {});
  expect(Object.values(seen).filter(({ isTest }) => !isTest)).toMatchObject([{ title: 'Buy paper' }]);
  expect(seen[VISA]).toMatchObject({ isTest: true, dueDate: '2027-05-01' });
  const handedOver = api.tasks.create.mutate({ title: 'Yours', bookingId, assigneeId: admin.user.id });
  expect((await refusal(handedOver)).fields).toHaveProperty('assigneeId');
  expect(
    (await refusal(api.tasks.update.mutate({ id: plain.id, version: 1, bookingId }))).fields,
  ).toHaveProperty('bookingId');
  expect((await refusal(admin.api.tasks.get.query(seen[VISA]))).reason).toBe('NOT_FOUND');
  expect((await admin.api.reports.run.query({ id: 'tasks', to: '2027-12-31' })).totals.tasks).toBe(2);

  await setMode(false);
  expect(Object.keys(await tasksOf(api, {}))).toEqual(['About a real booking', 'Buy paper']);
});

test('records of test mode stay out of everyone else’s lists, calendar and Deadlines, and out of every feed', async () => {
  const [maker, colleague] = [await app.as('manager'), await app.as('manager')];
  const setMode = ({ user }, testMode: boolean) =>
    app.db.user.update({ where: { id: user.id }, data: { testMode } });
  const feed = new URL((await maker.api.calendarFeed.create.mutate()).url).pathname;
  await setMode(maker, true);
  const bookingId = await confirmed(maker.api, { startDate: '2027-03-10', endDate: '2027-03-14' });
  await maker.api.trips.create.mutate({ bookingId, name: 'Rehearsal' });
  await app.work();

  const sees = async ({ api }) => {
    const march = { from: '2027-03-01', to: '2027-03-31', layers: ['trips', 'tasks'] };
    const lists = [api.bookings, api.trips, api.tasks, api.deadlines].map(({ list }) => list.query({}));
    const pages = await Promise.all([...lists, api.calendar.window.query(march)]);
    return pages.map(({ items }) => items.length > 0);
  };
  expect(await sees(maker)).not.toContain(false);
  expect((await app.visitor().request({ url: feed })).body).not.toMatch(/Rehearsal|Task:/);
  expect(await sees(colleague)).not.toContain(true);
  await setMode(colleague, true);
  expect(await sees(colleague)).not.toContain(true);
  await setMode(maker, false);
  expect(await sees(maker)).not.toContain(true);
});
