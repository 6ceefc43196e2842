import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dispatchNotices } from '#server/features/channels/dispatch-notices.ts';
import { pruneNotifications } from '#server/features/notifications/inbox.ts';
import { DAY_MS, formatTime, MINUTE_MS } from '#shared/days.ts';
import { quietUntil } from '#shared/features/notifications.ts';
import { SEMAPHORE_KEY } from '#tests/fakes/semaphore.ts';
import { BOT_TOKEN, telegramError } from '#tests/fakes/telegram.ts';
import { refusal } from '#tests/support/browser.ts';
import { consumeJobs } from '#worker/worker.ts';
import { ANA, OFFICE, startFakes, useChannels } from './support.ts';

const fakes = await startFakes();
const { semaphore, smtp, telegram } = fakes;
const { app, after, choose, deliver, link, logOf, tell } = useChannels(fakes, {
  ...smtp.settings,
  TELEGRAM_BOT_TOKEN: BOT_TOKEN,
  SEMAPHORE_API_KEY: SEMAPHORE_KEY,
  SEMAPHORE_SENDER_NAME: 'BIYAHE',
});

async function adminOnTelegram() {
  const admin = await app.as('admin');
  await link(admin);
  await choose(admin, 'booking', ['telegram']);
  return admin;
}

test('by default four types go by email, and only tasks wait for 08:00', async () => {
  const admin = await app.as('admin');
  await app.travelTo('2027-03-01T14:00:00Z');
  for (const type of ['birthday', 'task', 'payment', 'booking', 'loyalty', 'warning'] as const)
    await tell([admin], { type, title: type, actionUrl: '/tasks', actionText: 'View' });
  await app.work();
  expect(smtp.inbox.map(({ subject }) => subject ?? '').sort()).toEqual(['birthday', 'booking', 'payment']);
  expect(smtp.inbox[0]).toMatchObject({
    recipients: [admin.user.email],
    text: expect.stringContaining('Palawan\n\nView: http://localhost/tasks'),
  });
  expect(await admin.api.notifications.unreadCount.query()).toBe(6);
  const logged = async (status: 'scheduled' | 'sent') =>
    (await admin.api.channels.deliveries.query({ channel: 'email', status })).items;
  expect(await logged('scheduled')).toMatchObject([
    { title: 'task', nextAttemptAt: '2027-03-02T00:00:00.000Z' },
  ]);

  await app.travelTo('2027-03-01T23:59:59Z');
  await app.work();
  expect(smtp.inbox).toHaveLength(3);
  // The delayed job is hours away by the real clock, as good as lost: the database alone brings this one.
  await app.travelTo('2027-03-02T00:00:00Z');
  await app.work();
  expect([smtp.inbox.length, (await logged('sent')).length]).toEqual([4, 4]);

  app.clock.advance(91 * DAY_MS);
  await pruneNotifications(app.ctx);
  expect(await app.db.noticeDelivery.count()).toBe(0);
});

test('a delayed job sends when quiet hours end, with no sweep', async () => {
  const admin = await adminOnTelegram();
  await choose(admin, 'booking', ['telegram'], ['9:00', '10:01']);
  await app.travelTo('2027-03-01T02:00:59.700Z');
  await tell([admin]);
  await dispatchNotices(app.ctx);
  await app.travelTo('2027-03-01T02:01:00Z');
  const consumer = consumeJobs(app.runtime);
  await vi
    .waitUntil(async () => (await logOf(admin, 'telegram'))[0]?.status === 'sent', 20_000)
    .finally(() => consumer.close());
  expect(telegram.textsTo(ANA)).toHaveLength(1);
});

test('quiet hours agree with a walk round the clock', () => {
  const minute = fc.integer({ min: 0, max: 1439 });
  const at = (minutes: number) => new Date(Date.parse('2027-12-30T16:00:00Z') + minutes * MINUTE_MS);
  fc.assert(
    fc.property(minute, fc.integer({ min: 1, max: 1439 }), minute, (start, length, since) => {
      const hours = { enabled: true, start: formatTime(at(start)), end: formatTime(at(start + length)) };
      expect(quietUntil(hours, at(start + since))).toEqual(since < length ? at(start + length) : null);
      expect([quietUntil(hours, at(start)), quietUntil(hours, at(start + length))]).toEqual([
        at(start + length),
        null,
      ]);
    }),
  );
});

test('the bell leaves out what has expired, is turned off or may no longer be seen', async () => {
  const agent = await app.as('staff');
  const titles = async () =>
    (await agent.api.notifications.list.query()).items.map(({ title }) => title).sort();
  await tell([agent], { title: 'brief', expiresAt: new Date('2027-03-01T02:01:00Z') });
  await tell([agent], { title: 'crm', needs: 'crm:view' });
  await tell([agent], { title: 'error', type: 'error' });
  await tell([agent], { title: 'plain' });
  expect(await titles()).toEqual(['brief', 'crm', 'error', 'plain']);

  await app.travelTo('2027-03-01T02:01:00Z');
  await choose(agent, 'info', ['email']);
  await app.db.user.update({ where: { id: agent.user.id }, data: { roles: ['guest'] } });
  expect([await titles(), await agent.api.notifications.unreadCount.query()]).toEqual([['plain'], 1]);
  for (const quiet of [
    ['24:00', '08:00'],
    ['8:00', '08:00'],
  ] as [string, string][])
    expect((await refusal(choose(agent, 'task', [], quiet))).reason).toBe('INVALID_INPUT');
});

test('each attempt checks the recipient and the notice as they are then', async () => {
  const admin = await app.as('admin');
  const [left, demoted, muted] = [await app.as('staff'), await app.as('staff'), await app.as('staff')];
  smtp.behave({ afterBody: () => '451 Later' });
  await tell([demoted], { needs: 'crm:view' });
  await app.work();
  smtp.behave({});
  await app.travelTo('2027-03-01T15:00:00Z');
  await tell([left, demoted, muted], { type: 'task', needs: 'operations:view' });
  await tell([admin], { type: 'task', expiresAt: new Date('2027-03-01T16:00:00Z') });
  await tell([admin], { type: 'task', title: 'Deleted' });
  await dispatchNotices(app.ctx);

  await app.db.user.update({ where: { id: left.user.id }, data: { deactivatedAt: app.clock.now() } });
  await app.db.user.update({ where: { id: demoted.user.id }, data: { roles: ['guest'] } });
  await choose(muted, 'task', ['in_app']);
  await app.db.notification.deleteMany({ where: { title: 'Deleted' } });
  await app.travelTo('2027-03-02T00:00:00Z');
  await app.work();

  expect(smtp.inbox).toEqual([]);
  const { items } = await admin.api.channels.deliveries.query({ channel: 'email', status: 'skipped' });
  expect(items.map(({ problem }) => problem ?? '').sort()).toEqual([
    'The notice expired before it could go.',
    'The notice was deleted before it could go.',
    'Their account is deactivated.',
    'They have turned these off.',
    'They may no longer see what it is about.',
    'They may no longer see what it is about.',
  ]);
});

test('notices made by one SQL statement get their deliveries once, with two workers', async () => {
  const admin = await adminOnTelegram();
  await app.db.$executeRaw`
    INSERT INTO "Notification" (id, "userId", type, priority, title, message, metadata, "createdAt")
    SELECT gen_random_uuid(), ${admin.user.id}::uuid, (CASE WHEN n <= 6 THEN 'booking' ELSE 'task' END)::"NotificationType",
      'low', 'Notice', n::text, '{}', ${app.clock.now()}
    FROM generate_series(1, 1206) n`;
  await choose(admin, 'task', ['email'], ['09:00', '11:00']);
  await Promise.all([deliver(), deliver()]);
  expect(await app.db.noticeDelivery.count({ where: { status: 'scheduled' } })).toBe(1200);
  expect(telegram.textsTo(ANA).sort()).toEqual([1, 2, 3, 4, 5, 6].map((n) => `🔵 Notice\n${n}`));
});

test('retry_after holds back the whole bot for exactly that long', async () => {
  const admin = await adminOnTelegram();
  telegram.next(telegramError(429, 'Too Many Requests: retry after 90', { retry_after: 90 }));
  await tell([admin]);
  await deliver();
  await tell([admin]);
  await after(89);
  expect(telegram.sent).toEqual([]);
  await after(1);
  expect(await logOf(admin, 'telegram')).toMatchObject([
    { status: 'sent', attempts: 2, problem: null },
    { status: 'sent', attempts: 1 },
  ]);
});

test('deleting a notice stops its reader’s own messages, and not the agency chat’s post', async () => {
  const admin = await adminOnTelegram();
  await choose(admin, 'booking', ['in_app', 'telegram']);
  const { channels, notifications } = admin.api;
  telegram.write(OFFICE, 'Hello');
  await channels.findChats.mutate();
  await channels.saveAgencyChat.mutate({
    version: 1,
    chatId: '-900',
    types: ['booking'],
    showAmounts: false,
  });
  await tell([admin], { sharedMessage: 'For everyone' });
  await dispatchNotices(app.ctx);
  await notifications.delete.mutate((await notifications.list.query()).items[0]!);
  await pruneNotifications(app.ctx);
  expect(await notifications.unreadCount.query()).toBe(0);
  await deliver();
  expect([telegram.textsTo(ANA), telegram.textsTo(OFFICE)]).toEqual([
    [],
    ['🟡 Booking confirmed\nFor everyone'],
  ]);
  await pruneNotifications(app.ctx);
  expect(await app.db.notification.count()).toBe(0);
});

test('an unreachable service is tried again and then given up; a permanent error stops at once', async () => {
  const admin = await adminOnTelegram();
  await tell([admin]);
  await telegram.whileDown(async () => {
    for (const minutes of [0, 1, 5, 15, 60, 240]) await after(minutes * 60);
  });
  telegram.next(
    telegramError(401, 'Unauthorized'),
    telegramError(403, 'Forbidden: bot was blocked by the user'),
  );
  for (let count = 0; count < 3; count++) await tell([admin]);
  await deliver();
  await after(86_400);
  expect(await logOf(admin, 'telegram')).toMatchObject([
    { status: 'failed', attempts: 6, problem: 'Telegram could not be reached (ECONNREFUSED).' },
    { status: 'failed', attempts: 1, problem: 'Unauthorized' },
    { status: 'failed', attempts: 1, problem: 'Forbidden: bot was blocked by the user' },
    { status: 'skipped', problem: 'They have not linked Telegram.' },
  ]);
  expect(telegram.sent).toEqual([]);
});

test('a lost answer or a stopped worker is an unknown outcome, which only a person resends', async () => {
  const admin = await adminOnTelegram();
  let answer = () => {};
  telegram.next('lose the answer', { holdUntil: new Promise<void>((resolve) => (answer = resolve)) });
  await tell([admin]);
  await tell([admin]);
  const stuck = deliver();
  await vi.waitUntil(() => telegram.sent.length === 2, 10_000);
  const statuses = async () => (await logOf(admin, 'telegram')).map(({ status }) => status);
  await after(599);
  expect(await statuses()).toEqual(['outcome_unknown', 'sending']);
  await after(1);
  await after(86_400);
  expect([await statuses(), telegram.sent.length]).toEqual([['outcome_unknown', 'outcome_unknown'], 2]);
  answer();
  await stuck;

  const [lost, late] = await logOf(admin, 'telegram');
  expect((await refusal(admin.api.channels.resend.mutate(late!))).reason).toBe('WRONG_STATE');
  await admin.api.channels.resend.mutate(lost!);
  await deliver();
  expect([await statuses(), telegram.sent.length]).toEqual([['sent', 'sent'], 3]);
  expect(JSON.stringify([app.logLines, lost])).not.toContain(BOT_TOKEN);
});

test('the environment wins over Settings', async () => {
  const { api } = await app.as('admin');
  await api.channels.saveSms.mutate({ version: 1, senderName: 'OTHER' });
  for (const call of [
    () => api.channels.saveTelegram.mutate({ version: 1, token: '1:a' }),
    () => api.channels.saveSms.mutate({ version: 2, apiKey: 'other' }),
    () => api.channels.turnOff.mutate({ version: 1, channel: 'telegram' }),
  ])
    expect((await refusal(call())).reason).toBe('CHANNEL_SET_ON_SERVER');
  await api.ownChannels.saveMobile.mutate({ mobile: '0917 555 0123' });
  await api.ownChannels.sendTest.mutate({ channel: 'sms' });
  await deliver();
  expect(semaphore.texts).toHaveLength(1);
});
