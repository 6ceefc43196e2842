import { expect, test } from 'vitest';
import { handleEvent } from '#server/platform/events.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

async function paidSale(amount = pesos(40_000)) {
  const agent = await app.as('staff');
  const accountant = await app.as('accountant');
  const invoice = await makeInvoice(agent.api);
  const paid = await accountant.api.payments.record.mutate(payment(invoice, amount));
  const event = await app.db.event.findFirstOrThrow({
    where: { type: 'payment.verified', recordId: paid.id },
  });
  return { agent, accountant, invoice, paid, eventId: String(event.id) };
}

test('the worker tells the booking’s owner and finance of a verified payment, and nobody else', async () => {
  const bystander = await app.as('staff');
  const { agent, accountant, invoice, paid } = await paidSale();
  expect(await agent.api.notifications.unreadCount.query()).toBe(0);

  await app.work();

  expect((await agent.api.notifications.list.query()).items).toMatchObject([
    {
      type: 'payment',
      priority: 'high',
      read: false,
      message: 'María Muñoz paid ₱40,000.00 (BK-27-0001).',
      actionUrl: `/bookings/${invoice.bookingId}`,
      metadata: { paymentId: paid.id, amount: pesos(40_000), clientName: 'María Muñoz' },
    },
  ]);
  expect((await accountant.api.notifications.list.query()).items).toMatchObject([
    { actionUrl: `/payments/${paid.id}` },
  ]);
  expect((await bystander.api.notifications.list.query()).total).toBe(0);
});

test.each([
  [99_999, 'medium'],
  [100_000, 'high'],
])('a payment of %i centavos is %s priority', async (amount, priority) => {
  const { agent } = await paidSale(amount);
  await app.work();
  expect((await agent.api.notifications.list.query()).items).toMatchObject([{ priority }]);
});

test('an event delivered many times at once is handled once', async () => {
  const { agent, eventId } = await paidSale();
  await Promise.all([1, 2, 3].map(() => handleEvent(app.ctx, app.runtime.eventHandlers, eventId)));
  await app.work();
  expect(await agent.api.notifications.unreadCount.query()).toBe(1);
});

test('when a handler fails, its event stays pending and nothing of that try remains', async () => {
  const { agent, eventId } = await paidSale();
  const failing = { on: ['payment.verified' as const], handle: () => Promise.reject(new Error('Broken')) };

  await expect(handleEvent(app.ctx, [...app.runtime.eventHandlers, failing], eventId)).rejects.toThrow(
    'Broken',
  );
  expect(await app.db.notification.count()).toBe(0);

  await app.work();
  expect(await agent.api.notifications.unreadCount.query()).toBe(1);
});

test('a payment voided before the worker reaches it is not announced', async () => {
  const { accountant, paid } = await paidSale();
  await accountant.api.payments.void.mutate({ id: paid.id, reason: 'Typo' });
  await app.work();
  expect([await app.db.notification.count(), await app.db.event.count({ where: { pending: true } })]).toEqual(
    [0, 0],
  );
});

test('when the owner has left, the managers are told instead', async () => {
  const manager = await app.as('manager');
  const { agent, invoice } = await paidSale();
  await app.db.user.update({ where: { id: agent.user.id }, data: { deactivatedAt: app.clock.now() } });
  await app.work();

  expect((await manager.api.notifications.list.query()).items).toMatchObject([
    { actionUrl: `/bookings/${invoice.bookingId}` },
  ]);
  expect(await app.db.notification.count({ where: { userId: agent.user.id } })).toBe(0);
});

test('only its owner can read off or delete a notification', async () => {
  const { agent, accountant } = await paidSale();
  await app.work();
  const notice = (await agent.api.notifications.list.query()).items[0]!;

  expect((await refusal(accountant.api.notifications.markRead.mutate(notice))).reason).toBe('NOT_FOUND');
  expect((await refusal(accountant.api.notifications.delete.mutate(notice))).reason).toBe('NOT_FOUND');
  await accountant.api.notifications.markAllRead.mutate();
  expect([
    await accountant.api.notifications.unreadCount.query(),
    await agent.api.notifications.unreadCount.query(),
  ]).toEqual([0, 1]);

  expect((await agent.api.notifications.list.query({ read: false })).items).toEqual([notice]);
  await agent.api.notifications.markRead.mutate(notice);
  expect((await agent.api.notifications.list.query({ read: false })).total).toBe(0);
  expect(await agent.api.notifications.unreadCount.query()).toBe(0);
  await agent.api.notifications.delete.mutate(notice);
  expect((await agent.api.notifications.list.query()).total).toBe(0);
});
