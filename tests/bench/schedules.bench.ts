import assert from 'node:assert/strict';
import { loadavg } from 'node:os';
import { eventHandlers } from '#server/app.ts';
import { readConfig } from '#server/platform/config.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { DAY_MS, HOUR_MS, manilaDay, startOfManilaDay } from '#shared/days.ts';
import type { ScheduleName } from '#shared/features/jobs.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { makeDatabase, removeDatabase } from '#tests/support/databases.ts';
import { SCHEDULES } from '#worker/schedule.ts';
import { seed } from '../../cli/seed/seed.ts';
import { timed } from './measuring.ts';

const CLIENTS = 100_000;
const SLOW_STEP_MS = 300;

let now = startOfManilaDay(manilaDay(new Date()));
const database = await makeDatabase();
// With a mail server set up and a public address, every rule's emails are queued. No worker runs, so none is sent.
const smtp = await startSmtp();
const runtime = await openRuntime({
  config: readConfig({ ...database, ...smtp.settings, PUBLIC_URL: 'https://lakbay.example.com' }),
  eventHandlers,
  clock: { now: () => now },
});
const { ctx } = runtime;
const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);
// Only the newest, because the daily run also prunes old ones.
const countNotices = () => ctx.db.notification.count({ where: { createdAt: { gte: now } } });

async function measure(label: string, name: ScheduleName) {
  globalThis.gc?.();
  const before = process.memoryUsage();
  const peak = { ...before };
  const sample = () => {
    const { rss, heapUsed } = process.memoryUsage();
    Object.assign(peak, { rss: Math.max(peak.rss, rss), heapUsed: Math.max(peak.heapUsed, heapUsed) });
  };
  const sampler = setInterval(sample, 10);
  const noticesBefore = await countNotices();
  const steps: [string, number][] = [];
  for (const [step, run] of Object.entries(SCHEDULES[name](runtime)))
    steps.push([step, (await timed(() => run(ctx))).ms]);
  clearInterval(sampler);
  sample();

  const notices = (await countNotices()) - noticesBefore;
  console.log(
    `${label}: ${steps.reduce((total, [, ms]) => total + ms, 0)} ms, ${notices} notices, ${await ctx.db.email.count()} emails so far,`,
    `heap ${megabytes(before.heapUsed)} to ${megabytes(peak.heapUsed)} MB, peak RSS ${megabytes(peak.rss)} MB,`,
    `load ${loadavg()[0].toFixed(1)}`,
  );
  for (const [step, ms] of steps) if (ms >= SLOW_STEP_MS) console.log(`  ${step}: ${ms} ms`);
  // As autovacuum would have, by the next run.
  await ctx.db.$executeRaw`ANALYZE`;
  return notices;
}

try {
  const { ms } = await timed(() => seed(ctx, CLIENTS));
  await ctx.db.automationRule.updateMany({ data: { enabled: true, since: now } });
  console.log(
    `${CLIENTS} clients on ${database.DATABASE_URL ? 'PostgreSQL' : 'the embedded database'}, filled in ${ms} ms`,
  );
  await measure('First daily run', 'daily');
  await measure('First hourly check', 'hourly');
  now = new Date(now.getTime() + HOUR_MS);
  await measure('An hour later', 'hourly');
  now = new Date(now.getTime() + DAY_MS - HOUR_MS);
  await measure('Next daily run', 'daily');
  assert.ok((await measure('Next day’s first check', 'hourly')) > 0);
  assert.equal(await measure('The same check again', 'hourly'), 0);
} finally {
  await runtime.close();
  await smtp.close();
  await removeDatabase(database);
}
