import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../scripts/servers/postgres.ts';
import { startRedis } from '../../scripts/servers/redis.ts';
import { expectBooksAndNotices, streamPayments } from './support/payments.ts';
import { invoicedBooking } from './support/sale.ts';
import { emptyDatabase, installForTest, serverUrl } from './support/sandbox.ts';

// These tests stop servers, so they start their own.

test.each(['Redis', 'PostgreSQL'])(
  'PostgreSQL shuts down and then crashes under load, and with the queue on %s the app recovers by itself',
  async (queue) => {
    const postgres = await startPostgres({ durable: false });
    onTestFinished(postgres.stop);
    const REDIS_URL = queue === 'Redis' ? serverUrl('TEST_REDIS_URL') : undefined;
    const app = await installForTest({ DATABASE_URL: postgres.url, REDIS_URL });
    const command = await app.start();
    const sale = await invoicedBooking(app.url);
    const stream = streamPayments(sale);

    for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
      await stream.more(command, 15);
      await postgres.halt(signal);
      expect((await fetch(`${app.url}/healthz`)).status).toBe(503);
      await expect(sale.balance()).rejects.toMatchObject({
        message: expect.stringContaining('cannot reach its database'),
        data: { httpStatus: 503 },
      });
      await postgres.resume();
    }
    await stream.more(command, 15);

    await expectBooksAndNotices(postgres.url, await stream.finish(command));
    expect(stream.failures).not.toContain('no answer');
    expect(await command.stop()).toMatchObject({ code: 0 });
  },
  240_000,
);

test('staff work on while Redis is down, at the start and after a crash under load, and the jobs follow', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  await redis.halt('SIGKILL');
  const DATABASE_URL = await emptyDatabase();
  const app = await installForTest({ DATABASE_URL, REDIS_URL: redis.url });
  const command = await app.start();
  await command.until('said why jobs wait', () => /Redis at \S+ cannot be reached/.test(command.output()));

  // Redis stays down until these have been answered, so none of them can be waiting for it.
  const sale = await invoicedBooking(app.url);
  const early = await sale.pay(100);
  expect(await sale.paymentNotices()).toEqual([]);
  expect(await sale.admin.jobs.overview.query()).toMatchObject({ backlog: null });
  await expect(sale.admin.jobs.run.mutate({ name: 'hourly' })).rejects.toThrow('queue cannot be reached');

  await redis.resume();
  await sale.expectNotices(1);

  const stream = streamPayments(sale);
  await stream.more(command, 15);
  await redis.halt('SIGKILL');
  await stream.more(command, 15);
  await redis.resume();
  await stream.more(command, 15);
  const acknowledged = await stream.finish(command);
  expect(stream.failures).toEqual(new Set());
  await expectBooksAndNotices(DATABASE_URL, [
    { id: early.id, number: early.number, amount: 100 },
    ...acknowledged,
  ]);

  await redis.halt('SIGKILL');
  await command.until('noticed', async () => (await sale.admin.jobs.overview.query()).backlog === null);
  expect(await command.stop()).toMatchObject({ code: 0 });
}, 240_000);
