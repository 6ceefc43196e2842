import { expect, test } from 'vitest';
import { reportAlive } from '#server/features/jobs/heartbeat.ts';
import { runSteps } from '#server/features/jobs/schedule-runs.ts';
import { pruneThrottles } from '#server/platform/throttle.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { sweep } from '#worker/sweep.ts';

const app = useApp();

const runs = async () =>
  (await app.db.scheduleRun.findMany({ orderBy: { name: 'asc' } })).map(
    ({ name, failure }) => failure ?? name,
  );
const endedThrottle = () =>
  app.db.throttle.create({ data: { key: 'old', attempts: 3, endsAt: app.clock.now() } });

test('jobs.run has the worker do that run now', async () => {
  const { api } = await app.as('admin');
  await endedThrottle();
  await api.jobs.run.mutate({ name: 'hourly' });
  await api.jobs.run.mutate({ name: 'daily' });
  await app.work();

  expect(await runs()).toEqual(['daily', 'hourly']);
  expect(await app.db.throttle.count({ where: { key: 'old' } })).toBe(0);
});

test('a failed step is recorded and fails the job, and the other steps still run', async () => {
  await endedThrottle();
  const steps = { broken: () => Promise.reject(new Error('No luck')), pruneThrottles };
  await expect(runSteps(app.ctx, 'daily', steps)).rejects.toThrow('broken: No luck');

  expect(await runs()).toEqual(['broken: No luck']);
  expect(await app.db.throttle.count({ where: { key: 'old' } })).toBe(0);
});

test('the sweep registers both schedules in Manila time, and catches up a missed run once', async () => {
  const sweepAndWork = async () => {
    await sweep(app.ctx);
    await app.work();
    return runs();
  };

  app.clock.set('2027-03-01T14:30:00Z');
  expect(await sweepAndWork()).toEqual(['daily', 'hourly']);
  expect(await sweepAndWork()).toEqual(['daily', 'hourly']);
  app.clock.set('2027-03-01T15:59:00Z');
  expect(await sweepAndWork()).toEqual(['daily', 'hourly', 'hourly']);
  app.clock.set('2027-03-01T16:00:00Z');
  expect(await sweepAndWork()).toEqual(['daily', 'daily', 'hourly', 'hourly', 'hourly']);

  const next = Object.fromEntries(
    (await app.ctx.queue.schedules()).map(({ id, nextRunAt }) => [id, nextRunAt?.toISOString()]),
  );
  expect(next).toEqual({
    daily: expect.stringContaining('T16:00:00'),
    hourly: expect.stringContaining(':00:00'),
  });
});

test('the overview gives each schedule’s last and next run, and says when no worker has been seen for two minutes', async () => {
  const { api } = await app.as('admin');
  expect(await api.jobs.overview.query()).toMatchObject({
    worker: { isAlive: false, seenAt: null },
    schedules: [
      { name: 'daily', lastRun: null, nextRunAt: '2027-03-01T16:00:00.000Z' },
      { name: 'hourly', lastRun: null, nextRunAt: '2027-03-01T03:00:00.000Z' },
    ],
  });
  await reportAlive(app.ctx);
  await runSteps(app.ctx, 'daily', {});
  await app.db.scheduleRun.create({ data: { name: 'hourly', startedAt: app.clock.now() } });
  const stateAt = async (instant: string) => {
    await app.travelTo(instant);
    const { worker, schedules } = await api.jobs.overview.query();
    return [worker.isAlive, ...schedules.map(({ lastRun }) => lastRun?.status)];
  };
  expect(await stateAt('2027-03-01T02:01:59Z')).toEqual([true, 'succeeded', 'running']);
  expect(await stateAt('2027-03-01T02:02:00Z')).toEqual([false, 'succeeded', 'cut_off']);
});

test('a failed job is listed with its reason until Retry succeeds', async () => {
  const { api } = await app.as('admin');
  await app.db.$executeRaw`ALTER TABLE "Throttle" RENAME TO "Mislaid"`;
  await api.jobs.run.mutate({ name: 'hourly' });
  await app.work().finally(() => app.db.$executeRaw`ALTER TABLE "Mislaid" RENAME TO "Throttle"`);

  const { failures, schedules } = await api.jobs.overview.query();
  expect(failures).toMatchObject([
    { job: 'hourly', reason: expect.stringMatching(/pruneThrottles: .*Throttle/) },
  ]);
  expect(schedules[1].lastRun?.status).toBe('failed');
  await api.jobs.retry.mutate({ id: failures[0].id });
  expect((await api.jobs.overview.query()).failures).toMatchObject([{ isRetrying: true }]);
  await app.work();
  expect(await api.jobs.overview.query()).toMatchObject({ failures: [], failureCount: 0 });
  expect((await refusal(api.jobs.retry.mutate({ id: failures[0].id }))).reason).toBe('NOT_FOUND');
});

test('the hourly run tells a backlog longer than one batch, each once', async () => {
  const { api, user } = await app.as('admin');
  await app.db.notificationSetting.create({
    data: {
      userId: user.id,
      type: 'task',
      enabled: true,
      channels: ['in_app'],
      quietEnabled: false,
      quietStart: '22:00',
      quietEnd: '08:00',
    },
  });
  await app.db.$executeRaw`
    INSERT INTO "Task" (id, title, "dueDate", "assigneeId", "searchText", "createdAt", "movedAt")
    SELECT gen_random_uuid(), 'Task ' || n, '2027-03-01', ${user.id}::uuid, '', now(), now() FROM generate_series(1, 2001) n`;
  await api.jobs.run.mutate({ name: 'hourly' });
  await app.work();
  expect(await api.notifications.unreadCount.query()).toBe(2001);
});
