import { expect, test } from 'vitest';
import { change } from '#tests/cancellation/acts.ts';
import { sendContract } from '#tests/contracts/contracts.ts';
import { makeBooking, makeInvoice, payment, pesos } from '#tests/support/sales.ts';
import { type Person, useChecks } from './steps.ts';

const { app, checkAt, heard, heardAt, relayEvents, take } = useChecks();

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
