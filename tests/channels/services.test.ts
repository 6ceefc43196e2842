import { expect, test, vi } from 'vitest';
import { listenForLinks } from '#server/features/channels/poll-telegram.ts';
import { isPushEndpoint } from '#server/integrations/web-push.ts';
import { OUTSIDE_CHANNELS } from '#shared/features/notifications.ts';
import { SEMAPHORE_KEY } from '#tests/fakes/semaphore.ts';
import { BOT_TOKEN, startCommand, telegramError } from '#tests/fakes/telegram.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice, payment, pesos } from '#tests/support/sales.ts';
import { ANA, OFFICE, startFakes, useChannels } from './support.ts';

const fakes = await startFakes();
const { push, semaphore, telegram } = fakes;
const { app, after, choose, deliver, link, logOf, tell } = useChannels(fakes);

async function adminWithBot() {
  const admin = await app.as('admin');
  await admin.api.channels.saveTelegram.mutate({ version: 1, token: BOT_TOKEN });
  return admin;
}

test('an unconfigured channel says so and never shows "sent"; secrets go in and never come out', async () => {
  const admin = await app.as('admin');
  const { channels, ownChannels } = admin.api;
  await choose(admin, 'booking', [...OUTSIDE_CHANNELS]);
  await tell([admin]);
  await deliver();
  for (const channel of OUTSIDE_CHANNELS) {
    expect(await logOf(admin, channel)).toMatchObject([{ status: 'skipped', problem: 'Not configured' }]);
    expect((await refusal(ownChannels.sendTest.mutate({ channel }))).message).toMatch(/^Not configured/);
  }

  expect((await refusal(channels.saveTelegram.mutate({ version: 1, token: '1:wrong' }))).fields).toEqual({
    token: 'Telegram did not accept it: Unauthorized',
  });
  await channels.saveTelegram.mutate({ version: 1, token: BOT_TOKEN });
  await channels.saveSms.mutate({ version: 1, apiKey: SEMAPHORE_KEY });
  await channels.savePush.mutate({ version: 1, contact: 'it@example.com' });
  const setUp = await channels.setUp.query();
  expect(setUp.configured).toEqual({ email: false, telegram: true, push: true, sms: true });
  const kept = JSON.stringify([
    setUp,
    await app.db.setting.findMany(),
    await app.db.event.findMany({ select: { data: true } }),
    app.logLines,
  ]);
  for (const secret of [BOT_TOKEN, SEMAPHORE_KEY]) expect(kept).not.toContain(secret);

  for (const channel of ['telegram', 'push', 'sms'] as const)
    await channels.turnOff.mutate({ channel, version: 2 });
  expect(Object.values((await ownChannels.get.query()).configured)).not.toContain(true);
});

test('a task with Markdown’s marks in its title reaches Telegram intact, and a long notice is cut to fit', async () => {
  const admin = await adminWithBot();
  const agent = await app.as('staff');
  await link(agent);
  await choose(agent, 'task', ['telegram']);
  const title = 'Email ana_cruz re: 5* hotel [Cebu';
  const task = await admin.api.tasks.create.mutate({ title, assigneeId: agent.user.id });
  await app.work();
  await tell([agent], { type: 'task', priority: 'low', message: '🌴'.repeat(3000) });
  await deliver();
  expect(telegram.sent).toMatchObject([
    {
      text: `🟡 Task assigned to you\n${title}\n\nView task: http://localhost/tasks/${task.id}`,
      disable_notification: false,
    },
    { text: expect.stringMatching(/^🔵.*\n(🌴)+…$/u), disable_notification: true },
  ]);
});

test('a deep link works once, in time, from a private chat, with one poller at a time', async () => {
  const { api } = await adminWithBot();
  const linked = async () => (await api.ownChannels.get.query()).telegram;
  const stale = await api.ownChannels.linkTelegram.mutate();
  await after(15 * 60);
  telegram.write(ANA, startCommand(stale.url));
  await refusal(api.channels.findChats.mutate());
  const { url } = await api.ownChannels.linkTelegram.mutate();
  expect(url).toMatch(/^https:\/\/t\.me\/agency_bot\?start=[\w-]{43}$/);

  let answer = () => {};
  telegram.calls.length = 0;
  telegram.next({ holdUntil: new Promise<void>((resolve) => (answer = resolve)) });
  const first = listenForLinks(app.ctx);
  await vi.waitUntil(() => telegram.calls.length === 1, 10_000);
  await listenForLinks(app.ctx);
  expect((await refusal(api.channels.findChats.mutate())).reason).toBe('TELEGRAM_BUSY');
  expect([telegram.calls.length, await linked()]).toEqual([1, null]);
  answer();
  await first;

  telegram.restartIds();
  telegram.write(OFFICE, startCommand(url));
  telegram.write(ANA, startCommand(url));
  telegram.write({ ...ANA, id: 42, first_name: 'Latecomer' }, startCommand(url));
  await listenForLinks(app.ctx);
  expect([await linked(), telegram.sent.length]).toEqual(['Ana', 1]);
  await api.ownChannels.unlinkTelegram.mutate();
  expect(await linked()).toBeNull();
});

test('the agency’s chat is found, hears of a payment once and without its amount, and is followed when it moves', async () => {
  const admin = await adminWithBot();
  const { channels } = admin.api;
  expect((await refusal(channels.findChats.mutate())).message).toBe(
    'No messages found. Send a message to your bot first.',
  );
  telegram.next(telegramError(409, 'Conflict: webhook is active'));
  expect((await refusal(channels.findChats.mutate())).message).toBe('Conflict: webhook is active');
  telegram.write(OFFICE, 'Hello');
  expect(await channels.findChats.mutate()).toEqual([{ id: '-900', name: 'Office', isGroup: true }]);
  const choice = { version: 2, chatId: '-900', types: ['payment' as const], showAmounts: false };
  expect((await refusal(channels.saveAgencyChat.mutate({ ...choice, chatId: '7' }))).reason).toBe(
    'NOT_FOUND',
  );
  await channels.saveAgencyChat.mutate(choice);

  const agent = await app.as('staff');
  await admin.api.payments.record.mutate(payment(await makeInvoice(agent.api), pesos(40_000)));
  await app.work();
  await tell([admin], { type: 'payment', title: 'Not for sharing' });
  await tell([admin], { type: 'booking', sharedMessage: 'Not a chosen type' });
  await deliver();
  expect(telegram.textsTo(OFFICE)).toEqual([expect.stringContaining('María Muñoz made a payment')]);
  expect(telegram.textsTo(OFFICE)[0]).not.toMatch(/₱|40,000/);

  await channels.saveAgencyChat.mutate({ ...choice, version: 3, showAmounts: true });
  const moved = { ...OFFICE, id: -100_900, type: 'supergroup' } as const;
  telegram.write(moved, 'Hello');
  telegram.next(telegramError(400, 'Bad Request: group chat was upgraded', { migrate_to_chat_id: moved.id }));
  await tell([admin, agent], { type: 'payment', message: 'Paid ₱5.00', sharedMessage: 'Paid' });
  await deliver();
  await channels.testAgencyChat.mutate();
  await deliver();
  expect(telegram.textsTo(moved)).toEqual([
    expect.stringContaining('Paid ₱5.00'),
    expect.stringContaining('A test from Lakbay'),
  ]);
});

test('web push reaches each browser, waits when told to, and forgets one that has gone', async () => {
  const admin = await app.as('admin');
  const own = admin.api.ownChannels;
  await admin.api.channels.savePush.mutate({ version: 1, contact: 'it@example.com' });
  const { pushKey } = await own.get.query();
  await admin.api.channels.savePush.mutate({ version: 2, contact: 'office@example.com' });
  const [desk, phone] = [push.subscribe(pushKey), push.subscribe(pushKey)];
  for (const { subscription } of [desk, phone, phone]) await own.subscribe.mutate(subscription);
  await choose(admin, 'booking', ['push']);

  push.next({ status: 429, headers: { 'retry-after': '120' } });
  await tell([admin], { title: '陈'.repeat(500), message: '🌴'.repeat(3000), actionUrl: '/bookings' });
  await deliver();
  await after(119);
  expect(desk.shown.length + phone.shown.length).toBe(1);
  await after(1);
  for (const { shown } of [desk, phone])
    expect(shown).toEqual([{ title: '陈'.repeat(120), body: '🌴'.repeat(450), path: '/bookings' }]);

  phone.unsubscribe();
  await own.sendTest.mutate({ channel: 'push' });
  await deliver();
  const { browsers } = await own.get.query();
  expect([browsers.length, desk.shown.at(-1)?.title]).toEqual([1, 'A test from Lakbay']);
  const other = await app.as('staff');
  expect((await refusal(other.api.ownChannels.removeBrowser.mutate(browsers[0]!))).reason).toBe('NOT_FOUND');

  // Another of this file's fakes stands for a server that the operator has not allowed.
  const { subscription } = desk;
  expect((await refusal(own.subscribe.mutate({ ...subscription, endpoint: semaphore.url }))).reason).toBe(
    'PUSH_SERVICE_UNKNOWN',
  );
  const keys = { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') };
  expect((await refusal(own.subscribe.mutate({ ...subscription, keys }))).reason).toBe('INVALID_INPUT');
  push.next({ status: 307, headers: { location: semaphore.url } });
  await own.sendTest.mutate({ channel: 'push' });
  await deliver();
  expect([(await logOf(admin, 'push')).at(-1)?.status, semaphore.calls]).toEqual(['failed', []]);
});

test('only the known push services are accepted as text', () => {
  const accepts = (endpoint: string) => isPushEndpoint(endpoint, undefined);
  const known = [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'sg2p.notify.windows.com',
  ];
  for (const host of known) {
    expect(accepts(`https://${host}/a`)).toBe(true);
    const lookalikes = [
      `http://${host}/a`,
      `https://${host}:8443/a`,
      `https://${host}.example.com/a`,
      `https://${host}@example.com/`,
      `https://a:b@${host}/`,
      `blob:https://${host}/a`,
      host,
    ];
    expect(lookalikes.filter(accepts)).toEqual([]);
  }
  expect(accepts(push.url)).toBe(false);
});

test('SMS goes to a Philippine mobile, and only a message id counts as sent', async () => {
  const admin = await app.as('admin');
  const { channels, ownChannels } = admin.api;
  expect((await refusal(channels.saveSms.mutate({ version: 1 }))).fields).toEqual({ apiKey: 'Required' });
  await channels.saveSms.mutate({ version: 1, apiKey: 'mistyped' });
  expect((await refusal(ownChannels.sendTest.mutate({ channel: 'sms' }))).reason).toBe('CHANNEL_NO_ADDRESS');
  for (const mobile of ['02 8123 4567', '+1 202 555 0123', '09175550123,09175550124'])
    expect((await refusal(ownChannels.saveMobile.mutate({ mobile }))).fields).toHaveProperty('mobile');
  await ownChannels.saveMobile.mutate({ mobile: '(0917) 555-0123' });
  await choose(admin, 'booking', ['sms']);
  const send = async () => {
    await tell([admin], { title: 'TEST drive', message: 'María’s ₱1,000.00 & more' });
    await deliver();
  };

  await send();
  await channels.saveSms.mutate({ version: 2, apiKey: SEMAPHORE_KEY });
  await send();
  await channels.saveSms.mutate({ version: 3, senderName: 'BIYAHE' });
  semaphore.next(
    { status: 200, json: [{ message_id: 1, status: 'FAILED' }] },
    { status: 200, json: [] },
    { status: 504 },
    { status: 429, headers: { 'retry-after': '30' } },
  );
  for (let count = 0; count < 4; count++) await send();
  await after(29);
  expect(semaphore.texts).toEqual([]);
  await after(1);

  expect(await logOf(admin, 'sms')).toMatchObject([
    { status: 'failed', problem: 'The key … is invalid.' },
    { status: 'failed', problem: 'No active sender name found.' },
    { status: 'failed' },
    { status: 'outcome_unknown' },
    { status: 'outcome_unknown' },
    { status: 'sent' },
  ]);
  expect(semaphore.texts).toEqual([
    { number: '09175550123', message: "Lakbay: TEST drive. Maria's PHP 1,000.00 & more" },
  ]);
});
