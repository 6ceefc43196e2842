import fc from 'fast-check';
import { expect, test } from 'vitest';
import { myDueTasks } from '#server/features/tasks/read-tasks.ts';
import { nextDueDate } from '#server/features/tasks/repeats.ts';
import { createTask } from '#server/features/tasks/write-task.ts';
import { addDays, addMonths, daysBetween } from '#shared/days.ts';
import { REPEAT_LABELS } from '#shared/features/tasks.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient } from '#tests/support/sales.ts';
import { readQuickTask } from '#web/features/tasks/read-quick-task.ts';

const app = useApp();

const titles = async (api: Api, filter = {}) =>
  (await api.tasks.list.query(filter)).items.map(({ title }) => title);
const finish = (api: Api, { id }) => api.tasks.move.mutate({ id, status: 'completed' });

test('the lists go by the day in Manila, then by priority, and agree with the counts and the report', async () => {
  const [{ api, user }, colleague] = [await app.as('staff'), await app.as('manager')];
  expect(await api.tasks.create.mutate({ title: 'Some day' })).toMatchObject({
    status: 'pending',
    completed: false,
    priority: 'medium',
    dueDate: null,
    assigneeId: user.id,
  });
  await api.tasks.create.mutate({ title: 'Low', dueDate: '2027-03-01', priority: 'low' });
  await api.tasks.create.mutate({ title: 'Urgent 100%', dueDate: '2027-03-01', priority: 'urgent' });
  await api.tasks.create.mutate({ title: 'Tomorrow', dueDate: '2027-03-02' });
  await api.tasks.create.mutate({ title: 'Late', dueDate: '2027-02-27' });
  await finish(api, await api.tasks.create.mutate({ title: 'Done late', dueDate: '2027-02-27' }));
  await finish(api, await api.tasks.create.mutate({ title: 'Done in time', dueDate: '2027-03-01' }));
  await colleague.api.tasks.create.mutate({ title: 'Theirs', dueDate: '2027-03-01' });

  const mine = { assigneeId: user.id };
  expect(await titles(api, { view: 'today' })).toEqual(['Urgent 100%', 'Theirs', 'Low']);
  expect(await titles(api, { ...mine, view: 'today' })).toEqual(['Urgent 100%', 'Low']);
  expect(await titles(api, { view: 'overdue' })).toEqual(['Late']);
  expect(await titles(api, { search: '%' })).toEqual(['Urgent 100%']);
  const first = await api.tasks.list.query({ view: 'upcoming', limit: 1 });
  expect(first).toMatchObject({ total: 2, items: [{ title: 'Tomorrow' }] });
  expect(await titles(api, { view: 'upcoming', cursor: first.nextCursor })).toEqual(['Some day']);
  expect(await api.tasks.counts.query(mine)).toMatchObject({
    today: 2,
    overdue: 1,
    upcoming: 2,
    finished: 2,
  });
  expect(await myDueTasks({ ...app.ctx, actor: { ...app.ctx.actor, id: user.id } }, 2)).toMatchObject({
    today: 2,
    overdue: 1,
    items: [{ title: 'Late', overdue: true }, { title: 'Urgent 100%' }],
  });

  const { rows } = await api.reports.run.query({ id: 'tasks' });
  expect(rows[0].values).toEqual({
    tasks: 6,
    completed: 2,
    onTime: 1,
    rate: 50,
    open: 4,
    overdue: 1,
    cancelled: 0,
  });
  expect((await api.reports.records.query({ id: 'tasks', row: user.id })).total).toBe(6);
  const accountant = await app.as('accountant');
  expect((await refusal(accountant.api.reports.run.query({ id: 'tasks' }))).reason).toBe('NOT_ALLOWED');

  await app.travelTo('2027-03-01T16:00:00Z');
  expect(await titles(api, { view: 'today' })).toEqual(['Tomorrow']);
});

test('a task given to someone else tells them once, and a stale edit or move is refused', async () => {
  const [{ api }, colleague, accountant] = [
    await app.as('staff'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const { id } = await api.tasks.create.mutate({ title: 'Call the embassy', description: 'Ask for Ms Ito' });
  const edit = (change) => api.tasks.update.mutate({ id, version: 1, ...change });
  expect((await refusal(edit({ assigneeId: accountant.user.id }))).fields).toHaveProperty('assigneeId');
  expect((await refusal(edit({ repeat: 'weekly' }))).fields).toHaveProperty('dueDate');
  expect(await edit({ assigneeId: colleague.user.id })).toMatchObject({ description: 'Ask for Ms Ito' });
  expect((await refusal(edit({ title: 'Too late' }))).reason).toBe('STALE_VERSION');
  await app.work();
  expect(await app.db.event.count({ where: { type: 'task.assigned' } })).toBe(1);
  expect(await app.db.notification.findMany({ where: { type: 'task' } })).toMatchObject([
    { userId: colleague.user.id, actionUrl: `/tasks/${id}` },
  ]);

  await api.tasks.move.mutate({ id, status: 'cancelled' });
  expect((await refusal(api.tasks.move.mutate({ id, from: 'pending', status: 'completed' }))).reason).toBe(
    'TASK_MOVED',
  );
  expect((await refusal(api.tasks.reschedule.mutate({ id, dueDate: '2027-03-09' }))).reason).toBe(
    'WRONG_STATE',
  );
  expect(await api.tasks.move.mutate({ id, status: 'in_progress' })).toMatchObject({ finishedAt: null });

  await api.tasks.trash.mutate({ id });
  expect(await titles(api)).toEqual([]);
  expect((await refusal(finish(api, { id }))).reason).toBe('NOT_FOUND');
  await api.tasks.restore.mutate({ id });
  expect(await titles(api, { status: 'in_progress' })).toEqual(['Call the embassy']);
});

test('a booking brings its client and its owner, and stays hidden from whoever may not view clients', async () => {
  const { api, user } = await app.as('staff');
  const { id: bookingId, clientId } = await makeBooking(api);
  const task = await createTask(app.ctx, { title: 'Chase the voucher', bookingId });
  expect(task).toMatchObject({ clientId, assigneeId: user.id });
  expect(await titles(api, { clientId, search: 'munoz voucher' })).toEqual(['Chase the voucher']);
  const other = await makeClient(api, 'Ben Uy');
  const mismatch = api.tasks.create.mutate({ title: 'Mixed', bookingId, clientId: other.id });
  expect((await refusal(mismatch)).fields).toHaveProperty('clientId');

  await app.db.rolePermission.createMany({
    data: ['operations:view', 'operations:edit'].map((permission) => ({ role: 'guest', permission })),
  });
  const guest = await app.as('guest');
  const blind = { id: task.id, version: 1, title: 'Chase it', clientId: null, bookingId: null };
  expect(await guest.api.tasks.update.mutate(blind)).toMatchObject({ client: null, booking: null });
  expect(await titles(guest.api, { search: 'munoz' })).toEqual([]);
  expect(await api.tasks.get.query(task)).toMatchObject({
    title: 'Chase it',
    clientId,
    booking: { id: bookingId },
  });
});

test('a repeat is made once, keeps the month’s end, and is taken back by Undo unless it was touched', async () => {
  const { api } = await app.as('staff');
  const january = await api.tasks.create.mutate({
    title: 'Reconcile',
    dueDate: '2027-01-31',
    repeat: 'monthly',
  });
  const dueDates = async () =>
    (await api.tasks.list.query({ view: 'open' })).items.map(({ dueDate }) => dueDate);
  const reopen = () => api.tasks.move.mutate({ id: january.id, status: 'pending' });
  await Promise.all([finish(api, january), finish(api, january)]);
  expect(await dueDates()).toEqual(['2027-02-28']);
  await reopen();
  expect(await dueDates()).toEqual(['2027-01-31']);

  const { next: february } = await finish(api, january);
  await api.tasks.reschedule.mutate({ id: february.id, dueDate: '2027-02-26' });
  await reopen();
  await finish(api, january);
  expect(await dueDates()).toEqual(['2027-02-26']);
  const { next: march } = await api.tasks.move.mutate({ id: february.id, status: 'cancelled' });
  expect(await dueDates()).toEqual(['2027-03-31']);

  await api.tasks.update.mutate({ id: march.id, version: 1, dueDate: '2027-03-15' });
  expect((await finish(api, march)).next.dueDate).toBe('2027-04-15');
});

test('every series moves forward and keeps its rhythm', () => {
  const next = (repeat, day, today = day, first = day) =>
    nextDueDate({ repeat, first, planned: day, due: day }, today);
  expect(next('weekdays', '2027-03-05')).toBe('2027-03-08');
  expect(next('weekly', '2027-02-01', '2027-03-02')).toBe('2027-03-08');
  expect(next('month_end', '2027-04-30')).toBe('2027-05-31');
  expect(next('yearly', '2031-02-28', '2031-02-28', '2028-02-29')).toBe('2032-02-29');
  expect(next('daily', '2199-12-31')).toBeNull();

  const days = fc.integer({ min: 0, max: 4000 }).map((count) => addDays('2027-01-01', count));
  const series = fc.property(
    days,
    days,
    fc.constantFrom(...Object.keys(REPEAT_LABELS)),
    (first, today, repeat) => {
      let day = first;
      for (let turn = 1; turn <= 14; turn += 1) {
        const following = next(repeat, day, today, first);
        expect(following > day).toBe(true);
        const months = { monthly: 1, quarterly: 3, yearly: 12 }[repeat];
        const step = { daily: 1, weekly: 7, fortnightly: 14 }[repeat];
        expect(!months || following === addMonths(first, months * turn)).toBe(true);
        expect(!step || (daysBetween(first, following) % step === 0 && following >= today)).toBe(true);
        day = following;
      }
    },
  );
  fc.assert(series, { seed: 7 });
});

test('quick add reads a day and a priority, and leaves other words alone', () => {
  const read = (typed: string) => Object.values(readQuickTask(typed, '2027-03-01')).filter(Boolean);
  expect(read('Call the embassy by Friday !HIGH')).toEqual(['Call the embassy', '2027-03-05', 'high']);
  expect(read('Pay !urgent tomorrow')).toEqual(['Pay', '2027-03-02', 'urgent']);
  expect(read('Plan on Monday')).toEqual(['Plan', '2027-03-08']);
  expect(read('Chase in 2 weeks')).toEqual(['Chase', '2027-03-15']);
  expect(read('Renew by Feb 10')).toEqual(['Renew', '2028-02-10']);
  for (const title of [
    'Promo for Black Friday',
    'Today',
    'Rebook flight of May 5',
    'Seat them on 5 12',
    'Pay by Feb 30',
  ])
    expect(read(title)).toEqual([title]);

  const words = fc.array(
    fc.oneof(fc.string(), fc.constantFrom('by', 'today', '!low', 'May', '5', 'in', 'days')),
  );
  const keepsATitle = fc.property(words, (rest) =>
    readQuickTask(`Do ${rest.join(' ')}`, '2027-03-01').title.startsWith('Do'),
  );
  fc.assert(keepsATitle, { seed: 7 });
});

test('a task keeps its notes and history, and a note saves the next of a series from being taken back', async () => {
  const [{ api }, colleague] = [await app.as('staff'), await app.as('manager')];
  const { id } = await api.tasks.create.mutate({ title: 'Count', dueDate: '2027-03-01', repeat: 'weekly' });
  await api.tasks.update.mutate({ id, version: 1, priority: 'high', assigneeId: colleague.user.id });
  await api.tasks.reschedule.mutate({ id, dueDate: '2027-03-02' });
  await api.tasks.addNote.mutate({ id, body: '<b>₱20</b> short' });
  const { next } = await finish(api, { id });
  expect(await colleague.api.tasks.history.query({ id })).toMatchObject([
    { title: 'Completed' },
    { title: 'Note', body: '<b>₱20</b> short', by: expect.any(String) },
    { title: 'Moved to Mar 02, 2027' },
    { title: `Assigned to ${(await api.tasks.get.query({ id })).assignee.name}` },
    { title: 'Changed the priority, assignee' },
    { title: 'Added' },
  ]);

  await api.tasks.addNote.mutate({ id: next.id, body: 'Bring coins' });
  await api.tasks.move.mutate({ id, status: 'pending' });
  expect(await api.tasks.history.query({ id: next.id })).toMatchObject([{ body: 'Bring coins' }]);
  await api.tasks.trash.mutate({ id });
  expect((await refusal(api.tasks.addNote.mutate({ id, body: 'Late' }))).reason).toBe('NOT_FOUND');
});
