import { describe, expect, test } from 'vitest';
import type { Installation } from './support/installation.ts';
import { invoicedBooking } from './support/sale.ts';
import { emptyDatabase, installForTest, redisKeysOf, serverUrl } from './support/sandbox.ts';

const SECRET_KEY = 'one key for the server and the worker';

async function office(queue: string) {
  const DATABASE_URL = await emptyDatabase();
  const REDIS_URL = queue === 'Redis' ? serverUrl('TEST_REDIS_URL') : undefined;
  return { app: await installForTest({ DATABASE_URL, REDIS_URL, SECRET_KEY }), DATABASE_URL };
}

const workerCheck = async (app: Installation) => (await app.run(['worker', '--check']).ended).code;

describe.each(['Redis', 'PostgreSQL'])('with the queue on %s', (queue) => {
  test("a verified payment notifies the booking's owner by way of the worker, and SIGTERM stops both", async () => {
    const { app, DATABASE_URL } = await office(queue);
    const server = await app.start('serve');
    const sale = await invoicedBooking(app.url);

    await sale.pay(1_000_000);
    expect(await workerCheck(app)).toBe(1);
    expect(await sale.paymentNotices()).toEqual([]);

    const worker = app.run(['worker']);
    await sale.expectNotices(1);
    await sale.pay(2_000_000);
    await sale.expectNotices(2);
    await expect.poll(() => workerCheck(app), { timeout: 60_000 }).toBe(0);
    expect((await (await redisKeysOf(DATABASE_URL)).list()).length > 0).toBe(queue === 'Redis');

    expect(await worker.stop()).toMatchObject({ code: 0, stderr: '' });
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  });

  test('a server and a worker that start together on an empty database both come up', async () => {
    const { app } = await office(queue);
    const worker = app.run(['worker']);
    await app.start('serve');
    const sale = await invoicedBooking(app.url);
    await sale.pay(1_000_000);
    await sale.expectNotices(1);
    expect(await worker.stop()).toMatchObject({ code: 0 });
  });
});

test('an emptied Redis loses no job, and a running worker registers its schedules again', async () => {
  const { app, DATABASE_URL } = await office('Redis');
  await app.start('serve');
  const sale = await invoicedBooking(app.url);
  const keys = await redisKeysOf(DATABASE_URL);
  const schedules = async () =>
    (await keys.list()).flatMap((key) => /:repeat:(daily|hourly)$/.exec(key)?.[1] ?? []);
  const expectSchedules = () =>
    expect.poll(async () => (await schedules()).toSorted(), { timeout: 90_000 }).toEqual(['daily', 'hourly']);

  await sale.pay(1_000_000);
  await keys.empty();
  app.run(['worker']);
  await sale.expectNotices(1);
  await expectSchedules();

  await keys.empty();
  await sale.pay(500_000);
  await sale.expectNotices(2);
  await expectSchedules();
});
