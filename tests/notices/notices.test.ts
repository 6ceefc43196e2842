import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pruneNoticeMemory } from '#server/features/notices/hourly-checks.ts';
import { makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';
import { useChecks } from './steps.ts';

const { app, checkAt, heard, heardAt, take } = useChecks();

test('any task is told on its Manila day, a high or urgent one again when overdue, and again if its date moves', async () => {
  const [agent, manager] = [await app.as('staff'), await app.as('manager')];
  const add = (title: string, priority = 'high') =>
    agent.api.tasks.create.mutate({ title, priority, dueDate: '2027-03-02' });
  const call = await add('Call');
  await add('File', 'medium');
  await add('Ticket', 'urgent');
  await agent.api.tasks.move.mutate({ id: (await add('Done')).id, status: 'completed' });
  await app.db.task.update({
    where: { id: (await add('Trashed')).id },
    data: { trashedAt: app.clock.now() },
  });
  await app.db.task.update({
    where: { id: (await add('Practice')).id },
    data: { testUserId: agent.user.id },
  });

  expect(await heardAt('03-01 23:59', agent)).toEqual([]);
  expect(await heardAt('03-02 00:00', agent)).toEqual(
    ['Call', 'File', 'Ticket'].map((title) => `medium: “${title}” is due today.`),
  );
  expect(await heardAt('03-02 23:59', agent)).toEqual([]);
  await checkAt('03-03 00:00');
  expect(await take(agent)).toMatchObject([
    {
      type: 'task',
      priority: 'high',
      actionUrl: `/tasks/${call.id}`,
      metadata: { taskId: call.id, taskTitle: 'Call', isOverdue: true },
    },
    { priority: 'high', message: '“Ticket” was due Mar 02, 2027.' },
  ]);
  await agent.api.tasks.reschedule.mutate({ id: call.id, dueDate: '2027-03-04' });
  expect(await heardAt('03-04 09:00', agent)).toEqual(['medium: “Call” is due today.']);
  expect(await heard(manager)).toEqual([]);

  await agent.api.tasks.move.mutate({ id: call.id, status: 'completed' });
  await checkAt('07-01 09:00');
  await pruneNoticeMemory(app.ctx);
  expect(await app.db.noticeMemory.count()).toBe(1);
  expect(await heardAt('07-01 10:00', agent)).toEqual([]);

  await app.db.user.update({ where: { id: agent.user.id }, data: { deactivatedAt: app.clock.now() } });
  expect(await heardAt('07-01 11:00', manager)).toEqual(['high: “Ticket” was due Mar 02, 2027.']);
});

test('a sent quote is medium from 3 days before it expires and high from 1, and a draft is never told', async () => {
  const agent = await app.as('staff');
  const { id } = await makeQuote(agent.api, { validUntil: '2027-03-10' });
  await makeQuote(agent.api, { validUntil: '2027-03-10' });
  await app.db.quote.update({ where: { id }, data: { status: 'pending' } });

  expect(await heardAt('03-06 23:59', agent)).toEqual([]);
  expect(await heardAt('03-07 00:00', agent)).toEqual([
    'medium: QT-27-0001 for María Muñoz expires on Mar 10, 2027.',
  ]);
  expect(await heardAt('03-08 23:59', agent)).toEqual([]);
  await checkAt('03-09 00:00');
  expect(await take(agent)).toMatchObject([
    { priority: 'high', actionUrl: `/quotes/${id}`, expiresAt: '2027-03-10T16:00:00.000Z' },
  ]);
  expect(await heardAt('03-10 09:00', agent)).toEqual([]);
  await app.db.noticeMemory.deleteMany();
  await checkAt('03-11 00:00');
  expect(await app.db.notification.count()).toBe(0);
});

test('an invoice is high at 7 days overdue and urgent at 30; its agent gets the booking and no amount', async () => {
  const [agent, other, accountant] = [
    await app.as('staff'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const invoice = await makeInvoice(agent.api);
  await accountant.api.payments.record.mutate(payment(invoice, pesos(40_000)));
  await accountant.api.payments.record.mutate(payment(await makeInvoice(agent.api), pesos(100_000)));
  const admin = await app.as('admin');
  await admin.api.opening.setStartDay.mutate({ startDay: '2027-02-01', version: 1 });
  await admin.api.opening.addInvoice.mutate({
    idempotencyKey: randomUUID(),
    clientId: invoice.clientId,
    number: 'OLD-17',
    description: 'Bohol tour',
    issueDate: '2027-01-10',
    dueDate: '2027-01-20',
    amount: pesos(5000),
  });
  const overdueAt = async (time: string, person = accountant) => {
    await checkAt(time);
    return (await take(person)).filter(({ title }) => title === 'Invoice overdue');
  };

  expect(await heardAt('03-21 23:59', agent)).toEqual([]);
  expect(await overdueAt('03-21 23:59')).toEqual([]);
  expect(await overdueAt('03-22 00:00')).toMatchObject([
    {
      type: 'payment',
      priority: 'high',
      message: 'INV-27-0001 for María Muñoz is 7 days overdue, with ₱60,000.00 late.',
      actionUrl: `/invoices/${invoice.id}`,
      metadata: { amount: pesos(60_000), clientName: 'María Muñoz' },
    },
  ]);
  const agents = await take(agent);
  expect(agents).toMatchObject([
    {
      message: 'INV-27-0001 for María Muñoz is 7 days overdue.',
      actionUrl: `/bookings/${invoice.bookingId}`,
    },
  ]);
  expect(agents[0].metadata).not.toHaveProperty('amount');
  expect(await overdueAt('04-13 23:59')).toEqual([]);
  expect(await overdueAt('04-14 00:00')).toMatchObject([{ priority: 'urgent' }]);
  expect(await overdueAt('06-01 00:00')).toEqual([]);
  expect(await heard(other)).toEqual([]);
  expect(await app.db.notification.count({ where: { sharedMessage: { contains: '₱' } } })).toBe(0);
});

test('a birthday is medium from 7 days ahead, high from 1, and told on its day; Feb 29 is kept on the 28th', async () => {
  const agent = await app.as('staff');
  const { id } = await agent.api.clients.create.mutate({
    name: 'Luz',
    birthday: '1990-03-10',
    ownerId: agent.user.id,
  });
  await agent.api.clients.create.mutate({ name: 'Leap', birthday: '--02-29', ownerId: agent.user.id });

  expect(await heardAt('03-02 23:59', agent)).toEqual([]);
  expect(await heardAt('03-03 00:00', agent)).toEqual(['medium: Luz has a birthday on Mar 10, 2027.']);
  expect(await heardAt('03-08 23:59', agent)).toEqual([]);
  expect(await heardAt('03-09 00:00', agent)).toEqual(['high: Luz has a birthday tomorrow, Mar 10, 2027.']);
  await checkAt('03-10 00:00');
  expect(await take(agent)).toMatchObject([
    {
      type: 'birthday',
      priority: 'high',
      title: 'Birthday today',
      metadata: { clientId: id, clientName: 'Luz' },
    },
  ]);
  expect(await heardAt('03-11 00:00', agent)).toEqual([]);
  expect(await heardAt('2028-02-28 09:00', agent)).toEqual([
    'high: Leap has a birthday tomorrow, Feb 29, 2028.',
  ]);
  expect(await heardAt('2029-02-28 09:00', agent)).toEqual([
    'high: Leap has a birthday today, Feb 28, 2029.',
  ]);
  expect(await heardAt('2029-03-03 09:00', agent)).toEqual(['medium: Luz has a birthday on Mar 10, 2029.']);
});

test('five birthdays in a day are named, and six make one summary; clients with no owner go to the managers', async () => {
  const [agent, manager] = [await app.as('staff'), await app.as('manager')];
  const born = (count: number, ownerId: string | null) =>
    Array.from({ length: count }, (_, n) => ({
      name: `Client ${n}`,
      sortName: '',
      searchText: '',
      birthday: '--03-05',
      ownerId,
      createdAt: app.clock.now(),
    }));
  await app.db.client.createMany({ data: [...born(5, agent.user.id), ...born(6, null)] });

  expect(await heardAt('03-01 10:00', manager)).toEqual([
    'medium: 6 clients have a birthday on Mar 05, 2027.',
  ]);
  const shared = await app.db.notification.groupBy({ by: ['sharedKey', 'sharedMessage'] });
  expect(shared).toMatchObject([{ sharedMessage: '11 clients have a birthday on Mar 05, 2027.' }]);
  expect(await heard(agent)).toHaveLength(5);
  await app.db.client.updateMany({ where: { name: 'Client 5' }, data: { trashedAt: app.clock.now() } });
  expect(await heardAt('03-01 11:00', manager)).toEqual([]);
});
