import { afterAll, beforeEach, expect, test } from 'vitest';
import { announceRestore } from '#server/features/backups/restored-pause.ts';
import { notify } from '#server/features/notifications/notify.ts';
import { PAUSE_KEY, pauseOutgoing } from '#server/platform/outgoing.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { BOT_TOKEN, startCommand, startTelegram } from '#tests/fakes/telegram.ts';
import { startGmail } from '#tests/gmail/support.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice } from '#tests/support/sales.ts';

const smtp = await startSmtp({ disabledCommands: ['STARTTLS'], allowInsecureAuth: true });
const telegram = await startTelegram();
const { google, useGoogleApp, connect } = await startGmail();
const app = useGoogleApp({
  ...smtp.settings,
  ...google.settings,
  PUBLIC_URL: 'https://agency.example.com',
  TELEGRAM_BOT_TOKEN: BOT_TOKEN,
  TELEGRAM_API_ROOT: telegram.url,
});
beforeEach(() => [smtp, telegram].forEach((fake) => fake.reset()));
afterAll(() => Promise.all([smtp.close(), telegram.close()]));

const subjects = () => smtp.inbox.map(({ subject }) => subject ?? '').sort();
const asRestored = () =>
  app.db.setting.create({
    data: { key: PAUSE_KEY, value: { reason: 'restored', backupMadeAt: app.clock.now().toISOString() } },
  });

async function queueMailAndCampaign(api) {
  await api.clients.create.mutate({ name: 'Luz', email: 'luz@example.com', marketingConsent: 'opted_in' });
  const { id, version } = await api.campaigns.create.mutate({
    name: 'Sale',
    list: 'all',
    subject: 'Sale',
    body: 'Fly',
  });
  await api.campaigns.send.mutate({ id, version });
  const email = await api.emails.send.mutate({ to: 'luz@example.com', subject: 'Your visa', body: 'Ready' });
  return { campaignId: id, emailId: email.id };
}

test('mail, campaigns, notices and syncs wait for the admin, and then go', async () => {
  const { api, user } = await app.as('admin');
  telegram.write(
    { id: 41, type: 'private' },
    startCommand((await api.ownChannels.linkTelegram.mutate()).url),
  );
  await app.work();
  telegram.sent.length = 0;
  const quietHours = { enabled: false, start: '22:00', end: '08:00' };
  await api.notifications.saveSetting.mutate({
    type: 'booking',
    enabled: true,
    channels: ['telegram'],
    quietHours,
  });
  await connect(api);
  await queueMailAndCampaign(api);
  await notify(app.ctx, [user.id], {
    type: 'booking',
    priority: 'medium',
    title: 'Booked',
    message: '',
    metadata: {},
  });
  await asRestored();
  const callsToGoogle = google.calls.length;

  await app.travelTo('2027-03-01T03:00:00Z');
  await app.work();
  expect([subjects(), telegram.sent, google.calls.length]).toEqual([[], [], callsToGoogle]);

  await api.backups.resume.mutate({ holdWaiting: false });
  await app.work();
  expect([subjects(), telegram.sent.length]).toEqual([['Sale', 'Your visa'], 1]);
  expect(google.calls.length).toBeGreaterThan(callsToGoogle);
  expect([await api.backups.restored.query(), (await api.auth.me.query()).pausedFor]).toEqual([null, null]);
});

test('what the old system may have sent can be held back, and newer mail still goes', async () => {
  const { api } = await app.as('admin');
  const { campaignId, emailId } = await queueMailAndCampaign(api);
  await asRestored();
  app.clock.advance(1000);
  await api.emails.send.mutate({ to: 'luz@example.com', subject: 'Written since', body: 'Hello' });
  const reminder = await api.emails.send.mutate({ to: 'luz@example.com', subject: 'Reminder', body: 'Due' });
  await app.db.email.update({
    where: { id: reminder.id },
    data: { purposeKind: 'rule', purposeId: reminder.id },
  });
  expect(await api.backups.restored.query()).toMatchObject({ waitingEmails: 2, waitingCampaigns: 1 });

  await api.backups.resume.mutate({ holdWaiting: true });
  await app.work();
  expect(subjects()).toEqual(['Written since']);
  expect((await app.db.email.findUniqueOrThrow({ where: { id: emailId } })).status).toBe('outcome_unknown');
  expect((await api.campaigns.get.query({ id: campaignId })).status).toBe('paused');
});

test('staff notices can be held back too, stay under the bell, and can be sent one by one', async () => {
  const { api, user } = await app.as('admin');
  const quietHours = { enabled: false, start: '22:00', end: '08:00' };
  for (const type of ['booking', 'info'] as const)
    await api.notifications.saveSetting.mutate({ type, enabled: true, channels: ['email'], quietHours });
  const tell = (title: string) =>
    notify(app.ctx, [user.id], { type: 'booking', priority: 'medium', title, message: '', metadata: {} });
  await asRestored();
  await tell('Booked');
  await announceRestore(app.ctx, app.clock.now().toISOString());
  await app.work();
  expect(await api.backups.restored.query()).toMatchObject({ waitingNotices: 1 });
  await tell('Not yet seen by the worker');

  await api.backups.resume.mutate({ holdWaiting: true });
  await tell('Booked since');
  await app.work();
  expect(subjects()).toEqual(['Booked since', 'Lakbay was restored from a backup']);
  expect(await app.db.notification.count({ where: { userId: user.id, type: 'booking' } })).toBe(3);

  const { id } = await app.db.noticeDelivery.findFirstOrThrow({
    where: { status: 'outcome_unknown', notification: { title: 'Booked' } },
  });
  await api.channels.resend.mutate({ id });
  await app.work();
  expect(subjects()).toContain('Booked');
});

test('counters can be raised, never lowered, and only until sending resumes', async () => {
  const { api } = await app.as('admin');
  const raise = (...counters: [string, number, number][]) =>
    api.backups.raiseCounters.mutate({
      counters: counters.map(([series, year, value]) => ({ series, year, value })),
    });
  await makeInvoice(api);
  await asRestored();

  expect((await refusal(raise(['PAY', 2027, 5], ['INV', 2027, 0]))).fields).toEqual({
    'counters.1.value': 'Numbers up to 1 are already taken. Enter 1 or more.',
  });
  expect((await refusal(raise(['XYZ', 2027, 5]))).reason).toBe('INVALID_INPUT');
  await raise(['INV', 2027, 41], ['CN', 2027, 3], ['QT', 2027, 1]);
  expect((await makeInvoice(api)).number).toBe('INV-27-0042');

  await app.travelTo('2028-01-05T02:00:00Z');
  const later = await app.as('admin');
  const { counters } = await later.api.backups.restored.query();
  const valuesOf = (wanted: string) =>
    counters.filter(({ series }) => series === wanted).map(({ year, value }) => [year, value]);
  expect(['INV', 'CN', 'PAY'].flatMap(valuesOf).join(' ')).toBe('2028,0 2027,42 2028,0 2027,3 2028,0 2027,0');
  expect(await app.db.event.count({ where: { type: 'counter.raised' } })).toBe(2);

  await later.api.backups.resume.mutate({ holdWaiting: false });
  expect((await refusal(later.api.backups.raiseCounters.mutate({ counters: [] }))).reason).toBe(
    'NOT_JUST_RESTORED',
  );
});

test('the demo’s pause cannot be ended', async () => {
  const { api } = await app.as('admin');
  await pauseOutgoing(app.ctx, 'demo');
  await queueMailAndCampaign(api);
  expect((await refusal(api.backups.resume.mutate({ holdWaiting: false }))).reason).toBe('DEMO_STAYS_PAUSED');
  await app.work();
  expect([subjects(), await api.backups.restored.query()]).toEqual([[], null]);
});

test('a paused system takes no messages from the Telegram bot, which the old system may still use', async () => {
  const { api } = await app.as('admin');
  telegram.write(
    { id: 41, type: 'private' },
    startCommand((await api.ownChannels.linkTelegram.mutate()).url),
  );
  await asRestored();

  expect((await refusal(api.channels.findChats.mutate())).reason).toBe('SENDING_PAUSED');
  expect((await refusal(api.ownChannels.linkTelegram.mutate())).reason).toBe('SENDING_PAUSED');
  expect(telegram.sent).toEqual([]);
});

test('a test message waits like any other', async () => {
  const { api } = await app.as('admin');
  await asRestored();
  await api.mail.sendTest.mutate({ to: 'luz@example.com' });
  await api.ownChannels.sendTest.mutate({ channel: 'email' });
  await app.work();
  expect(smtp.inbox).toEqual([]);

  await api.backups.resume.mutate({ holdWaiting: false });
  await app.work();
  expect(smtp.inbox).toHaveLength(2);
});
