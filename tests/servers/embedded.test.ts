import { expect, test } from 'vitest';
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

test.each(['SIGTERM', 'SIGINT'] as const)('%s stops the app cleanly', async (signal) => {
  const app = await installForTest();
  const command = await app.start();
  await command.until('printed its address', () => command.output().includes(app.url));
  expect(await command.stop(signal)).toMatchObject({ code: 0, stderr: '' });
});
