import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { httpApp } from '#server/app.ts';
import { FEATURES } from '#server/features/admin/parts.ts';
import { reportAlive } from '#server/features/jobs/heartbeat.ts';
import { backupName } from '#server/platform/backup/shelf.ts';
import { createHttpServer } from '#server/platform/http/server.ts';
import { publicRoute } from '#server/platform/http/routes.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { RECORD_NOUNS } from '#shared/features/audit.ts';
import { PLANS } from '#shared/features/knowledge.ts';
import { useApp } from '../support/app.ts';
import { openBrowser, refusal } from '../support/browser.ts';
import { makeClient, makeInvoice } from '../support/sales.ts';

const app = useApp();
const ago = (ms: number) => new Date(app.clock.now().getTime() - ms);
const verdicts = ({ checks }) => Object.fromEntries(checks.map(({ id, passed }) => [id, passed]));

const broken = publicRoute({ method: 'GET', url: '/broken' }, (_ctx, _request, reply) =>
  Promise.resolve(reply.code(500).send({})),
);

/** Another server on the same database. It saves its counts as it closes. */
async function anotherServer() {
  const server = await createHttpServer(app.ctx, { ...httpApp, routes: [...httpApp.routes, broken] });
  return { ...openBrowser(server), close: () => server.close() };
}

test('a new installation says that it has no data, and fails the checks it cannot pass', async () => {
  const { api } = await app.as('admin');
  const overview = await api.admin.overview.query();
  expect(overview).toMatchObject({
    totalUsers: 1,
    totalClients: 0,
    plannedFeatures: 11,
    lastBackupAt: null,
    performance: { responseTime: null, errorRate: null, uptime: null, requests: 0 },
    queue: { failing: 0, isWorkerAlive: false },
    systemHealth: 60,
  });
  expect(verdicts(overview)).toEqual({
    worker: false,
    backup: false,
    queue: true,
    jobs: true,
    sending: true,
    speed: null,
    errors: null,
    uptime: null,
    integrations: null,
  });
  expect(new Set(Object.values(overview.integrations))).toEqual(new Set(['not_configured']));
  expect(overview.activeFeatures + overview.awaitingSetUp.length + 11).toBe(overview.totalFeatures);
  const features = await api.admin.features.query();
  expect(
    features.map(({ name, status, userCount, lastUpdated }) => [name, status, userCount, lastUpdated]),
  ).toEqual([
    ['crm-system', 'active', 0, null],
    ['smart-tasks', 'active', 0, null],
    ['financial-management', 'active', 0, null],
    ['google-integrations', 'needs_set_up', 0, null],
    ['ai-assistant', 'needs_set_up', 0, null],
    ['trip-planner', 'active', 0, null],
  ]);
});

test('users, clients, the worker and the last backup are what was made, for a developer too', async () => {
  const { api } = await app.as('admin');
  const [developer, leaver] = [await app.as('developer'), await app.as('guest')];
  await api.users.deactivate.mutate({ id: leaver.user.id });
  await makeClient(api, 'Luz Abad');
  await makeClient(api, 'Ben Cruz');
  await api.clients.trash.mutate({ id: (await makeClient(api, 'Tin Reyes')).id });
  await reportAlive(app.ctx);
  const { BACKUP_DIR } = app.ctx.config;
  const { id } = await app.db.installation.findFirstOrThrow();
  await mkdir(BACKUP_DIR, { recursive: true });
  const file = join(BACKUP_DIR, backupName(id, 'nightly', ago(DAY_MS)));
  await writeFile(file, 'archive');

  const overview = await developer.api.admin.overview.query();
  await app.travelTo('2027-03-02T02:00:01Z');
  const later = await api.admin.overview.query().finally(() => rm(file));
  expect(overview).toMatchObject({
    totalUsers: 2,
    totalClients: 2,
    lastBackupAt: '2027-02-28T02:00:00.000Z',
    systemHealth: 100,
  });
  expect(verdicts(later)).toMatchObject({ backup: false, worker: false });
  expect((await refusal(developer.api.admin.integrations.query())).httpStatus).toBe(403);
  expect((await refusal((await app.as('manager')).api.admin.overview.query())).httpStatus).toBe(403);
});

test('the requests of two servers add up, with refusals not counted as errors', async () => {
  const [one, other] = [await anotherServer(), await anotherServer()];
  await one.api.auth.me.query();
  await other.api.auth.me.query();
  await refusal(other.api.clients.list.query({}));
  await one.request({ url: '/broken' });
  await one.request({ url: '/trpc/made.up' });
  await one.request({ url: '/healthz' });
  expect(await app.db.requestHour.count()).toBe(0);
  await one.close();
  await other.close();

  const { api } = await app.as('admin');
  const { performance } = await api.admin.overview.query();
  expect(performance).toMatchObject({ requests: 4, errors: 1, errorRate: 25 });
  expect(performance.responseTime).toBeGreaterThan(0);
  const [crm, tasks] = await api.admin.features.query();
  expect(crm.performance).toMatchObject({ requests: 1, errorRate: 0 });
  expect(tasks.performance).toMatchObject({ requests: 0, errorRate: null, responseTime: null });
});

test('a listening server saves its counts on a timer, and each of them once', async () => {
  const server = await createHttpServer(app.ctx, httpApp);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  try {
    await server.listen({ host: '127.0.0.1', port: 0 });
    await openBrowser(server).api.auth.me.query();
    await vi.waitUntil(() => vi.advanceTimersByTime(MINUTE_MS / 2) && app.db.requestHour.count(), 30_000);
  } finally {
    await server.close();
    vi.useRealTimers();
  }
  expect(await app.db.requestHour.findMany()).toMatchObject([{ area: 'auth', requests: 1 }]);
  expect(await app.db.aliveMinute.count()).toBe(1);
});

test('the mean weighs each request, and leaves out old hours and the model’s time', async () => {
  await app.db.requestHour.createMany({
    data: [
      { hour: ago(HOUR_MS), area: 'clients', requests: 90, errors: 0, totalMs: 900 },
      { hour: ago(23 * HOUR_MS), area: 'invoices', requests: 10, errors: 1, totalMs: 1100 },
      { hour: ago(HOUR_MS), area: 'assistant', requests: 200, errors: 0, totalMs: 600_000 },
      { hour: ago(24 * HOUR_MS), area: 'clients', requests: 50, errors: 50, totalMs: 50_000 },
    ],
  });
  const { api } = await app.as('admin');
  expect((await api.admin.overview.query()).performance).toMatchObject({ responseTime: 20, errorRate: 0.34 });
  const times = (await api.admin.features.query()).map(({ performance }) => performance.responseTime);
  expect(times).toEqual([10, null, 110, null, 3000, null]);
});

test('uptime is the share of minutes with a server, and pruning does not hide a long outage', async () => {
  const minutes = [10, 9, 8, 7, 3, 2, 1].map((count) => ({ minute: ago(count * MINUTE_MS) }));
  await app.db.aliveMinute.createMany({ data: minutes });
  await app.db.requestHour.create({
    data: { hour: ago(HOUR_MS), area: 'clients', requests: 1, errors: 0, totalMs: 1 },
  });
  const { api } = await app.as('admin');
  expect((await api.admin.overview.query()).performance.uptime).toBe(70);

  await app.travelTo('2027-05-01T02:00:00Z');
  await (await anotherServer()).close();
  expect(await app.db.requestHour.count()).toBe(0);
  expect(await app.db.aliveMinute.count()).toBe(2);
  await app.travelTo('2027-05-01T02:01:00Z');
  expect((await api.admin.overview.query()).performance.uptime).toBe(0);
});

test('a feature’s users are those who changed something in it in the last 30 days', async () => {
  const [admin, agent] = [await app.as('admin'), await app.as('staff')];
  await makeInvoice(admin.api);
  await app.travelTo('2027-03-20T02:00:00Z');
  await makeClient(agent.api, 'Luz Abad');
  const use = async () => (await admin.api.admin.features.query()).map(({ userCount }) => userCount);
  expect(await use()).toEqual([2, 0, 1, 0, 0, 0]);
  await app.travelTo('2027-04-05T02:00:00Z');
  expect(await use()).toEqual([1, 0, 0, 0, 0, 0]);
  expect((await admin.api.admin.features.query())[0]).toMatchObject({
    lastUpdated: '2027-03-20T02:00:00.000Z',
    implementation: 62,
  });
});

test('each feature is measured by routers, records and plans that exist', () => {
  const routers = Object.keys(httpApp.router._def.procedures).map((path) => path.split('.')[0]);
  const all = (key: string) => Object.values(FEATURES).flatMap((feature) => feature[key]);
  expect(all('areas').filter((area) => !routers.includes(area))).toEqual([]);
  expect(all('recordTypes').filter((type) => !(type in RECORD_NOUNS))).toEqual([]);
  expect(all('plans').filter((plan) => !PLANS.some(({ id }) => id === plan))).toEqual([]);
});

test('a queue that is out of reach is reported, and the rest of the overview still answers', async () => {
  const { api } = await app.as('admin');
  const backlog = vi.spyOn(app.ctx.queue, 'backlog').mockRejectedValue(new Error('Connection is closed.'));
  const overview = await api.admin.overview.query().finally(() => backlog.mockRestore());
  expect(overview.queue.waiting).toBeNull();
  expect(verdicts(overview).queue).toBe(false);
});
