import { expect, test } from 'vitest';
import { runSteps } from '#server/features/jobs/schedule-runs.ts';
import { pruneThrottles } from '#server/platform/throttle.ts';
import { useApp } from '#tests/support/app.ts';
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
