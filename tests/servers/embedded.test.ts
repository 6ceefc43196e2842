import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import { expectBooks, streamPayments } from './support/payments.ts';
import { invoicedBooking } from './support/sale.ts';
import { installForTest } from './support/sandbox.ts';

test('after kill -9 the app starts again with its payments and sessions, and the owner is told once', async () => {
  const app = await installForTest();
  const first = await app.start();
  const sale = await invoicedBooking(app.url);
  await sale.pay(1_000_000);
  expect(await first.stop('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });

  await app.start();
  expect(await sale.balance()).toBe(2_000_000);
  await sale.expectNotices(1);
});

test('kill -9 during a stream of payments, 20 times, loses none that was acknowledged and leaves the books balanced', async () => {
  const app = await installForTest();
  let command = await app.start();
  const sale = await invoicedBooking(app.url);
  const stream = streamPayments(sale);

  for (let kill = 0; kill < 20; kill++) {
    await stream.more(command, 3 + (kill % 5));
    expect(await command.stop('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });
    command = await app.start();
  }
  const acknowledged = await stream.finish(command);
  expect(stream.failures).toEqual(new Set(['no answer']));
  await command.stop('SIGKILL');

  const database = await openDatabase(readConfig({ DATA_DIR: app.dataDir }), console.error);
  onTestFinished(() => database.close());
  await expectBooks(async (sql) => (await database.pool.query(sql)).rows, acknowledged);
}, 400_000);

test.each(['SIGTERM', 'SIGINT'] as const)(
  '%s stops the app cleanly, though a browser holds a spare connection',
  async (signal) => {
    const app = await installForTest();
    const command = await app.start();
    await command.until('printed its address', () => command.output().includes(app.url));
    const spare = connect(Number(new URL(app.url).port), '127.0.0.1').on('error', () => {});
    await once(spare, 'connect');
    expect(await command.stop(signal)).toMatchObject({ code: 0, stderr: '' });
  },
);
