import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientRanges } from '#server/features/clients/client-ranges.ts';
import { refreshHealth } from '#server/features/health/refresh-health.ts';
import { inTransaction } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { STAGES as PIPELINE } from '#shared/features/enquiries.ts';
import { healthBand } from '#shared/features/health.ts';
import { csv } from '#tests/imports/files.ts';
import { importFile } from '#tests/imports/importing.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, pesos } from '#tests/support/sales.ts';
import { dawn, dusk, pay, recordsOf } from './records.ts';

const app = useApp();

const SCORES_IN_PIPELINE_ORDER = [20, 30, 45, 60, 70, 85, 100, 80, 0];
const STAGES = Object.fromEntries(PIPELINE.map((stage, index) => [stage, SCORES_IN_PIPELINE_ORDER[index]]));

async function newClient({ api, user }) {
  const { id } = await makeClient(api);
  return {
    id,
    add: recordsOf(app, id, user.id),
    health: () => api.health.get.query({ clientId: id }),
    part: async (name) => (await api.health.get.query({ clientId: id })).parts[name].score,
    stored: async () => (await app.db.client.findUniqueOrThrow({ where: { id } })).health,
  };
}

test('contact 10 days ago, two bookings, ₱250,000, Quote sent and one act give 70: healthy', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  const { id: clientId, health, stored } = await newClient(manager);
  await makeBooking(api, { clientId });
  await makeBooking(api, { clientId });
  await pay(api, clientId, pesos(250_000));
  await api.clients.logCall.mutate({ clientId });
  await app.travelTo('2027-03-11T02:00:00Z');
  const enquiry = await api.enquiries.create.mutate({ clientId, destination: 'Seoul' });
  await api.enquiries.move.mutate({ id: enquiry.id, stage: 'quote_sent' });
  await inTransaction(app.ctx, (ctx) => recordEvent(ctx, 'link.opened', { id: enquiry.id, clientId }));
  await app.work();

  const parts = {
    contact: { score: 100, days: 10 },
    bookings: { score: 75, count: 2 },
    stage: { score: 60, stage: 'quote_sent' },
    engagement: { score: 25, acts: 1 },
  };
  const value = { score: 50, netPaid: pesos(250_000) };
  expect(await health()).toEqual({ score: 70, band: 'healthy', parts: { ...parts, value } });
  expect(await stored()).toBe(70);
  const staff = await app.as('staff');
  expect(await staff.api.health.get.query({ clientId })).toEqual({ score: 70, band: 'healthy', parts });
});

test('the bands begin at 40 and 70', () => {
  expect([39, 40, 69, 70].map(healthBand)).toEqual(['needs_attention', 'at_risk', 'at_risk', 'healthy']);
});

test('contact is full for 30 Manila days and gone at 180', async () => {
  const { add, part } = await newClient(await app.as('staff'));
  const edges = [
    [null, 0],
    [dusk(0), 100],
    [dawn(30), 100],
    [dusk(31), 99],
    [dawn(105), 50],
    [dawn(179), 1],
    [dusk(180), 0],
    [dawn(900), 0],
  ];
  for (const [lastContactAt, score] of edges) {
    await add.client({ lastContactAt });
    expect([lastContactAt, await part('contact')]).toEqual([lastContactAt, score]);
  }
});

test('bookings count for 24 months, unless cancelled or made in test mode', async () => {
  const staff = await app.as('staff');
  const { add, part } = await newClient(staff);
  await add.booking({ createdAt: new Date('2025-02-28T23:59:59+08:00') });
  await add.booking({ status: 'cancelled' });
  await add.booking({ testUserId: staff.user.id });
  expect(await part('bookings')).toBe(0);
  for (const score of [50, 75, 100, 100]) {
    await add.booking({ createdAt: new Date('2025-03-01T00:00:00+08:00') });
    expect(await part('bookings')).toBe(score);
  }
});

test('the newest enquiry outside the trash gives its stage', async () => {
  const { add, part } = await newClient(await app.as('staff'));
  await add.enquiry({ stage: 'booked', trashedAt: dawn(0) });
  expect(await part('stage')).toBe(0);
  for (const [index, [stage, score]] of Object.entries(STAGES).entries()) {
    await add.enquiry({ stage, createdAt: dawn(20 - index) });
    expect([stage, await part('stage')]).toEqual([stage, score]);
  }
});

test('each act of the client’s in 90 days adds 25, up to 100', async () => {
  const staff = await app.as('staff');
  const { add, part } = await newClient(staff);
  await add.act({ occurredAt: dusk(91) });
  await add.act({ type: 'email.sent' });
  await add.act({ testUserId: staff.user.id });
  const scores = [await part('engagement')];
  for (const type of [
    'email.replied',
    'link.opened',
    'contract.signed',
    'redemption.requested',
    'link.opened',
  ]) {
    await add.act({ type, occurredAt: dawn(90) });
    scores.push(await part('engagement'));
  }
  expect(scores).toEqual([0, 25, 50, 75, 100, 100]);
});

test('value follows payments, voids and the setting, and stops at 100', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  const { id, part, stored } = await newClient(manager);
  await pay(api, id, pesos(125_000));
  const second = await pay(api, id, pesos(900_000));
  await app.work();
  expect([await part('value'), await stored()]).toEqual([100, 20]);
  await api.payments.void.mutate({ id: second.id, reason: 'Bounced' });
  await app.work();
  expect([await part('value'), await stored()]).toEqual([25, 5]);

  await api.health.updateSettings.mutate({ version: 1, lifetimeValueTarget: pesos(250_000) });
  expect([await part('value'), await stored()]).toEqual([50, 10]);
  expect(
    await refusal(api.health.updateSettings.mutate({ version: 2, lifetimeValueTarget: 0 })),
  ).toMatchObject({
    fields: { lifetimeValueTarget: 'Enter more than zero' },
  });
});

test('a new or imported client is scored right at once, with no job for either', async () => {
  const staff = await app.as('staff');
  await importFile(app, staff, csv('Name,Remarks', 'Niña Peñaflor,Aisle seat'));
  await makeClient(staff.api);
  const { items } = await staff.api.clients.list.query();
  expect(items).toHaveLength(2);
  for (const { id, health } of items)
    expect((await staff.api.health.get.query({ clientId: id })).score).toBe(health);
  expect(['client.created', 'client.imported'].filter((type) => app.ctx.handledEvents.has(type))).toEqual([]);
});

test('the daily run ages scores across its batches, writes only what moved, and is no edit', async () => {
  await app.db.$executeRaw`
    INSERT INTO "Client" (id, name, "sortName", "searchText", "createdAt", "lastContactAt")
    SELECT gen_random_uuid(), n, n, '', ${dawn(0)}, CASE WHEN n > 5 THEN ${dawn(0)}::timestamp END
    FROM generate_series(1, 1205) n`;
  const ranges = [];
  for await (const range of clientRanges(app.ctx, 500))
    ranges.push(await app.db.$queryRaw`SELECT id FROM "Client" WHERE ${range(Prisma.sql`id`)} ORDER BY id`);
  expect(ranges.map(({ length }) => length)).toEqual([500, 500, 205]);
  expect(ranges.flat()).toEqual(
    await app.db.client.findMany({ select: { id: true }, orderBy: { id: 'asc' } }),
  );

  const untouched = () =>
    app.db
      .$queryRaw`SELECT id, xmin::text, xmax::text FROM "Client" WHERE "lastContactAt" IS NULL ORDER BY id`;
  const before = await untouched();
  await refreshHealth(app.ctx);
  expect(await app.db.client.count({ where: { health: 30 } })).toBe(1200);

  await app.travelTo(dawn(-105).toISOString());
  await (await app.as('admin')).api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  expect(await app.db.client.count({ where: { health: 15, version: 1 } })).toBe(1200);
  expect(await untouched()).toEqual(before);
  expect(await app.db.event.count({ where: { clientId: { not: null } } })).toBe(0);
});

const past = fc.record({
  contact: fc.option(fc.nat(220)),
  bookings: fc.array(fc.nat(900), { maxLength: 4 }),
  paid: fc.oneof(
    fc.nat(pesos(600_000)),
    fc.nat(48).map((steps) => pesos(12_500) * steps),
  ),
  stages: fc.array(fc.constantFrom(...Object.keys(STAGES)), { maxLength: 2 }),
  acts: fc.array(fc.nat(120), { maxLength: 6 }),
});

/** In whole parts of a point, so that no float decides a half. */
function model({ contact, bookings, paid, stages, acts }) {
  const point = 100_000_000;
  const total =
    (Math.min(150, Math.max(0, 180 - (contact ?? 180))) * 30 * point) / 150 +
    ([0, 50, 75][bookings.filter((days) => days <= 730).length] ?? 100) * 25 * 1_000_000 +
    Math.min(paid, pesos(500_000)) * 40 +
    (STAGES[stages.at(-1)] ?? 0) * 15 * 1_000_000 +
    Math.min(100, 25 * acts.filter((days) => days <= 90).length) * 10 * 1_000_000;
  return Math.floor((total + point / 2) / point);
}

test('any past gives the score of the plain model, on the page and in the daily run', async () => {
  const manager = await app.as('manager');
  const clients = [];
  for (const given of fc.sample(past, { seed: 7, numRuns: 50, unbiased: true })) {
    const { id, add, ...read } = await newClient(manager);
    await add.client({ lastContactAt: given.contact === null ? null : dawn(given.contact) });
    for (const days of given.bookings) await add.booking({ createdAt: dawn(days) });
    for (const [index, stage] of given.stages.entries())
      await add.enquiry({ stage, createdAt: dawn(9 - index) });
    for (const days of given.acts) await add.act({ occurredAt: dawn(days) });
    if (given.paid > 0) await pay(manager.api, id, given.paid);
    clients.push({ given, ...read });
  }
  await refreshHealth(app.ctx);
  for (const { given, health, stored } of clients)
    expect([given, (await health()).score, await stored()]).toEqual([given, model(given), model(given)]);
});
