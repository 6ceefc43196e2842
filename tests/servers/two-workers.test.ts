import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { requestRun } from '#server/features/jobs/schedule-runs.ts';
import { readConfig } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { addDays, dayToDate, manilaDay } from '#shared/days.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { BOT_TOKEN, startTelegram } from '#tests/fakes/telegram.ts';
import { emptyDatabase, installForTest, redisKeysOf, serverUrl } from './support/sandbox.ts';

const TASKS = 12;
const CHAT = { id: 41, type: 'private', first_name: 'Ana' } as const;
const PATIENTLY = { timeout: 90_000, interval: 100 };

/** An agent who hears by every means, at any hour, of her overdue tasks and of one birthday. */
async function addWork({ db }: Context) {
  const createdAt = new Date();
  const today = manilaDay(createdAt);
  const { id: userId } = await db.user.create({
    data: {
      email: 'ana@example.com',
      firstName: 'Ana',
      lastName: 'Reyes',
      passwordHash: '',
      roles: ['staff'],
      createdAt,
    },
  });
  await db.userContact.create({ data: { userId, telegramChatId: String(CHAT.id) } });
  await db.notificationSetting.createMany({
    data: (['task', 'birthday'] as const).map((type) => ({
      userId,
      type,
      enabled: true,
      channels: ['in_app', 'email', 'telegram'],
      quietEnabled: false,
      quietStart: '22:00',
      quietEnd: '08:00',
    })),
  });
  await db.task.createMany({
    data: Array.from({ length: TASKS }, (_, n) => ({
      title: `Task ${n}`,
      priority: 'high',
      dueDate: dayToDate(addDays(today, -2)),
      assigneeId: userId,
      searchText: '',
      createdAt,
      movedAt: createdAt,
    })),
  });
  const birthday = `-${addDays(today, 5).slice(4)}`;
  await db.client.create({
    data: { name: 'Luz Abad', sortName: '', searchText: '', birthday, ownerId: userId, createdAt },
  });
}

test('with one of two workers killed mid-run and Redis emptied, each notice is made once and each message sent once', async () => {
  const [smtp, telegram] = [await startSmtp(), await startTelegram()];
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'lakbay-test-'));
  onTestFinished(
    async () => void (await Promise.all([smtp.close(), telegram.close(), rm(DATA_DIR, { recursive: true })])),
  );
  const settings = {
    DATABASE_URL: await emptyDatabase(),
    REDIS_URL: serverUrl('TEST_REDIS_URL'),
    SECRET_KEY: 'one key for the test and both workers',
    DATA_DIR,
    TELEGRAM_BOT_TOKEN: BOT_TOKEN,
    TELEGRAM_API_ROOT: telegram.url,
    ...smtp.settings,
  };
  const runtime = await openRuntime({ config: readConfig(settings), eventHandlers: [] });
  const blocker = new Client(settings.DATABASE_URL);
  onTestFinished(async () => void (await Promise.all([runtime.close(), blocker.end()])));
  const { db } = runtime.ctx;
  await addWork(runtime.ctx);
  const waitingInCheck = async () =>
    (
      await db.$queryRaw<unknown[]>`SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'
          AND (query LIKE '%INSERT INTO "Notification"%' OR wait_event = 'advisory')`
    ).length;

  // The first worker sticks twice: in a send that Telegram has taken, and between remembering the birthday and telling it.
  telegram.write(CHAT, 'Hello');
  telegram.next({ holdUntil: new Promise(() => {}) });
  await blocker.connect();
  await blocker.query('BEGIN; SELECT FROM "Client" FOR UPDATE');
  const app = await installForTest(settings);
  const doomed = app.run(['worker']);
  await doomed.until('stuck', async () => telegram.sent.length === 1 && (await waitingInCheck()) >= 1);
  expect(await db.notification.count()).toBe(TASKS);
  const held = await db.noticeDelivery.findFirstOrThrow({ where: { status: 'sending' } });

  await db.workerHeartbeat.deleteMany();
  const survivor = app.run(['worker']);
  await survivor.until('swept', () => db.workerHeartbeat.count());
  await requestRun(runtime.ctx, 'hourly');
  await survivor.until('saw a second run', async () => (await waitingInCheck()) >= 2);

  await doomed.stop('SIGKILL');
  // In place of waiting the ten minutes after which a send counts as cut off. It comes before the survivor is let go,
  // or a send of its own could be taken for one.
  const cutOff = { where: { status: 'sending' }, data: { attemptedAt: new Date(0) } } as const;
  await db.noticeDelivery.updateMany({ ...cutOff, where: { ...cutOff.where, id: held.id } });
  await db.email.updateMany(cutOff);
  expect(await (await redisKeysOf(settings.DATABASE_URL)).empty()).toBeGreaterThan(0);
  await blocker.query('ROLLBACK');

  const ended = { status: { in: ['sent', 'outcome_unknown'] } } as const;
  await expect
    .poll(
      () => Promise.all([db.noticeDelivery.count({ where: ended }), db.email.count({ where: ended })]),
      PATIENTLY,
    )
    .toEqual([TASKS + 1, TASKS + 1]);
  await expect
    .poll(
      () => db.scheduleRun.count({ where: { name: 'hourly', finishedAt: { not: null }, failure: null } }),
      PATIENTLY,
    )
    .toBeGreaterThan(0);
  await survivor.stop();

  const messages = (await db.notification.findMany()).map(({ message }) => message);
  expect([messages.length, new Set(messages).size]).toEqual([TASKS + 1, TASKS + 1]);
  const copies = (texts: string[]) =>
    messages.map((message) => texts.filter((text) => text.includes(message)).length);
  expect(copies(telegram.textsTo(CHAT))).toEqual(messages.map(() => 1));
  expect(await db.noticeDelivery.count({ where: { status: 'outcome_unknown' } })).toBe(1);

  const mailed = copies(smtp.inbox.map(({ text }) => text ?? ''));
  expect(Math.max(...mailed)).toBe(1);
  expect(smtp.inbox.length).toBeGreaterThanOrEqual(await db.email.count({ where: { status: 'sent' } }));
});
