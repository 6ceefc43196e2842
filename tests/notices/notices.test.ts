import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { hourlyChecks, pruneNoticeMemory } from '#server/features/notices/hourly-checks.ts';
import { handleEvent, pendingEvents } from '#server/platform/events.ts';
import { change } from '#tests/cancellation/acts.ts';
import { sendContract } from '#tests/contracts/contracts.ts';
import { useApp } from '#tests/support/app.ts';
import { makeBooking, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

type Person = Awaited<ReturnType<typeof app.as>>;

/** Runs the checks at a Manila time, twice over at once, as two workers might. */
async function checkAt(time: string) {
  await app.travelTo(`${time[2] === '-' ? '2027-' : ''}${time.replace(' ', 'T')}:00+08:00`);
  for (const check of Object.values(hourlyChecks)) await Promise.all([check(app.ctx), check(app.ctx)]);
}

async function relayEvents() {
  for (const { eventId } of await pendingEvents(app.ctx, 100))
    await handleEvent(app.ctx, app.runtime.eventHandlers, eventId);
}

/** What is in the bell, which is then emptied: so every test also shows that a deleted notice stays away. */
async function take({ api }: Person) {
  const { items } = await api.notifications.list.query({});
  for (const { id } of items) await api.notifications.delete.mutate({ id });
  return items.toSorted((a, b) => a.message.localeCompare(b.message));
}

const heard = async (person: Person) =>
  (await take(person)).map(({ priority, message }) => `${priority}: ${message}`);

async function heardAt(time: string, person: Person) {
  await checkAt(time);
  return heard(person);
}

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

test('a ticketing limit is told in time and as it nears; money due goes to finance, and to the agent without amounts', async () => {
  const [agent, accountant] = [await app.as('staff'), await app.as('accountant')];
  const plan = [
    { kind: 'percent', percent: '30', dueDate: '2027-03-06' },
    { kind: 'percent', percent: '70', dueDate: '2027-06-01' },
  ];
  const { id, lines } = await makeBooking(agent.api, { startDate: '2027-09-01', plan });
  await agent.api.bookings.updateLine.mutate({
    id: lines[0].id,
    version: lines[0].version,
    ticketingLimit: '2027-03-20T18:00:00+08:00',
  });
  await app.db.saleLine.updateMany({ data: { supplierDueDate: new Date('2027-03-06') } });

  expect(await heardAt('03-02 23:59', accountant)).toEqual([]);
  expect(await heardAt('03-03 00:00', accountant)).toEqual([
    'medium: Japan in spring (BK-27-0001, María Muñoz): ₱30,000.00 is due Mar 06, 2027.',
    'medium: Kyoto tour (BK-27-0001, María Muñoz): ₱88,000.00 is due Mar 06, 2027.',
  ]);
  const agents = await take(agent);
  expect(agents).toMatchObject([{ title: 'Collect an instalment', actionUrl: `/bookings/${id}` }]);
  expect(JSON.stringify(agents)).not.toMatch(/₱|amount/);

  await checkAt('03-06 00:00');
  expect(await take(agent)).toMatchObject([
    {
      type: 'booking',
      priority: 'medium',
      title: 'Issue tickets',
      message: 'Kyoto tour (BK-27-0001, María Muñoz): this is due Mar 20, 2027 18:00.',
      metadata: { bookingId: id, bookingNumber: 'BK-27-0001', clientName: 'María Muñoz', status: 'pending' },
    },
  ]);
  const ticketingAt = async (time: string) =>
    (await heardAt(time, agent)).filter((text) => text.includes('Kyoto')).map((text) => text.split(':')[0]);
  expect(await ticketingAt('03-16 23:59')).toEqual([]);
  expect(await ticketingAt('03-17 00:00')).toEqual(['high']);
  expect(await ticketingAt('03-19 17:59')).toEqual([]);
  expect(await ticketingAt('03-19 18:00')).toEqual(['urgent']);
  expect(await ticketingAt('03-21 09:00')).toEqual([]);
  expect((await heard(accountant)).map((text) => text.split(':')[0])).toEqual(['high', 'high']);
});

test('a short passport, a visa and an unsigned contract are told to the agent as each comes into view and nears', async () => {
  const [agent, accountant] = [await app.as('staff'), await app.as('accountant')];
  const { api } = agent;
  const { id: bookingId, clientId } = await makeBooking(api, {
    startDate: '2027-06-01',
    endDate: '2027-06-05',
  });
  const luz = await api.travellers.create.mutate({
    clientId,
    name: 'Luz Peña',
    passportExpiry: '2027-10-01',
  });
  await api.bookings.addTravellers.mutate({ bookingId, travellerIds: [luz.id] });
  await app.db.saleLine.updateMany({ data: { status: 'confirmed' } });
  const toldAt = async (time: string) => {
    await checkAt(time);
    const notices = (await take(agent)).filter(({ metadata }) => metadata.deadline);
    return notices.map(({ priority, metadata }) => `${String(metadata.deadline)} ${priority}`).sort();
  };

  await checkAt('03-01 10:00');
  expect(await take(agent)).toMatchObject([
    {
      priority: 'medium',
      title: 'Renew a short passport',
      message: 'Luz Peña (BK-27-0001, María Muñoz): this is due Apr 17, 2027.',
    },
  ]);
  expect(await toldAt('04-01 23:59')).toEqual([]);
  expect(await toldAt('04-02 00:00')).toEqual(['visa medium']);
  expect(await toldAt('04-13 23:59')).toEqual([]);
  expect(await toldAt('04-14 00:00')).toEqual(['passport high']);
  expect(await toldAt('04-29 00:00')).toEqual(['visa high']);
  await sendContract(api, { clientId, bookingId, daysToSign: 40 });
  expect(await toldAt('05-01 23:59')).toEqual([]);
  expect(await toldAt('05-02 00:00')).toEqual(['contract medium']);
  expect(await toldAt('05-22 00:00')).toEqual(['contract high']);
  expect(await toldAt('05-28 23:59')).toEqual([]);
  expect(await toldAt('05-29 00:00')).toEqual(['contract urgent', 'passport urgent', 'visa urgent']);
  expect(await take(accountant)).toMatchObject([{ title: 'Pay the supplier' }]);
});

test('a refund that a client is owed is told to finance three days ahead and when it is late', async () => {
  const [agent, manager] = [await app.as('staff'), await app.as('manager')];
  const invoice = await makeInvoice(agent.api);
  await manager.api.payments.record.mutate(payment(invoice, pesos(100_000)));
  await change(manager.api, await manager.api.bookings.get.query({ id: invoice.bookingId }), {
    kind: 'cancel_booking',
  });

  expect(await heardAt('03-11 23:59', manager)).toEqual([]);
  expect(await heardAt('03-12 00:00', manager)).toEqual([
    expect.stringMatching(/^medium: .*₱100,000.00 is due Mar 15, 2027.$/),
  ]);
  expect(await heardAt('03-15 23:59', manager)).toEqual([]);
  expect(await heardAt('03-16 00:00', manager)).toEqual([expect.stringMatching(/^high: .* was due Mar 15/)]);
  expect(await heard(agent)).toEqual([]);
});

test('an owner hears what others do to her booking, of a rejected payment, and of a task given to her', async () => {
  const [agent, manager] = [await app.as('staff'), await app.as('manager')];
  const booking = await makeBooking(agent.api);
  await agent.api.bookings.confirm.mutate({ id: booking.id });
  const { version } = await agent.api.bookings.get.query({ id: booking.id });
  await manager.api.bookings.update.mutate({ id: booking.id, version, startDate: '2027-09-01' });
  await relayEvents();
  const news = async (person: Person) => (await take(person)).filter(({ type }) => type !== 'task');
  expect(await news(agent)).toMatchObject([
    {
      type: 'booking',
      message: 'BK-27-0001 for María Muñoz has new dates, and departs Sep 01, 2027.',
      metadata: {
        bookingId: booking.id,
        bookingNumber: 'BK-27-0001',
        clientName: 'María Muñoz',
        status: 'confirmed',
      },
    },
  ]);
  await change(manager.api, booking, { kind: 'cancel_booking' });
  await relayEvents();
  expect(await news(agent)).toMatchObject([{ title: 'Booking cancelled', priority: 'high' }]);

  const invoice = await makeInvoice(agent.api);
  const { id } = await agent.api.payments.record.mutate(payment(invoice, pesos(500)));
  await relayEvents();
  expect(await take(manager)).toMatchObject([{ title: 'Payment to verify', actionUrl: `/payments/${id}` }]);
  await manager.api.payments.reject.mutate({ id, reason: 'Not in the bank' });
  await relayEvents();
  expect(await take(agent)).toMatchObject([
    {
      title: 'Payment rejected',
      message: expect.stringContaining('Not in the bank'),
      actionUrl: `/bookings/${invoice.bookingId}`,
    },
  ]);

  for (const dueDate of ['2027-02-28', '2027-03-01'])
    await manager.api.tasks.create.mutate({ title: 'Call', dueDate, assigneeId: agent.user.id });
  await relayEvents();
  expect(await take(agent)).toMatchObject([
    { priority: 'high', metadata: { isOverdue: true } },
    { priority: 'medium', metadata: { isOverdue: false } },
  ]);
});
