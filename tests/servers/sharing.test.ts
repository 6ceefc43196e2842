import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { signIn } from './support/api.ts';
import { expectBooksAndNotices, streamPayments } from './support/payments.ts';
import { INVOICE_TOTAL, invoicedBooking } from './support/sale.ts';
import { emptyDatabase, installForTest, query, serverUrl } from './support/sandbox.ts';

const EMAILS = 30;
/** One worker takes four jobs at a time, so a fifth email in hand shows that both are at work. */
const BEYOND_ONE_WORKER = 5;

async function office() {
  const smtp = await startSmtp({ disabledCommands: ['STARTTLS'], allowInsecureAuth: true });
  onTestFinished(smtp.close);
  const DATABASE_URL = await emptyDatabase();
  const settings = {
    ...smtp.settings,
    DATABASE_URL,
    REDIS_URL: serverUrl('TEST_REDIS_URL'),
    SECRET_KEY: 'one key for every server and worker',
  };

  // The mail server answers nobody until it is released.
  const mail = { inHand: 0, release: () => {} };
  const released = new Promise<undefined>((resolve) => (mail.release = () => resolve(undefined)));
  smtp.behave({
    afterBody() {
      mail.inHand++;
      return released;
    },
  });
  return { smtp, mail, settings, DATABASE_URL };
}

const letterTo = (to: string) => ({ to, subject: 'Rooming list', body: 'To follow.' });

test('two servers and two workers number payments without a gap, and send each email and notice once', async () => {
  const { smtp, mail, settings, DATABASE_URL } = await office();
  const [east, west] = [await installForTest(settings), await installForTest(settings)];
  const workers = [east.run(['worker']), west.run(['worker'])];
  const [server] = await Promise.all([east.start('serve'), west.start('serve')]);
  for (const worker of workers) await worker.until('started', () => worker.output().includes('is running'));
  const sale = await invoicedBooking(east.url);
  const apis = [sale.admin, (await signIn(west.url)).api];

  const addresses = Array.from({ length: EMAILS }, (_, n) => `hotel${n}@example.com`);
  await Promise.all(addresses.map((to, n) => apis[n % 2].emails.send.mutate(letterTo(to))));
  await server.until('had both workers sending', () => mail.inHand >= BEYOND_ONE_WORKER);
  mail.release();

  const stream = streamPayments(sale, [...apis, ...apis]);
  await stream.more(server, 60);
  await expectBooksAndNotices(DATABASE_URL, await stream.finish(server));
  expect(stream.failures).toEqual(new Set());

  const unsent = () => query(DATABASE_URL, `SELECT FROM "Email" WHERE status <> 'sent'`);
  await server.until('had all mail sent', async () => (await unsent()).length === 0);
  for (const { code } of await Promise.all(workers.map((worker) => worker.stop()))) expect(code).toBe(0);
  const arrived = smtp.inbox.flatMap(({ recipients }) => recipients).filter((to) => to.startsWith('hotel'));
  expect(arrived.toSorted()).toEqual(addresses.toSorted());
}, 240_000);

test('on SIGTERM a server takes no more calls and finishes the payment in hand, and a worker its email', async () => {
  const { mail, settings, DATABASE_URL } = await office();
  const app = await installForTest(settings);
  const worker = app.run(['worker']);
  const server = await app.start('serve');
  const sale = await invoicedBooking(app.url);
  await sale.admin.emails.send.mutate(letterTo('hotel@example.com'));
  await worker.until('began the email', () => mail.inHand > 0);

  const blocker = new Client(DATABASE_URL);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('BEGIN; LOCK "Counter"');
  const paying = sale.pay(1_000_000);
  const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = '"Counter"'::regclass`;
  await server.until('began the payment', async () => (await query(DATABASE_URL, waiting)).length > 0);

  const [workerEnded, serverEnded] = [worker.stop(), server.stop()];
  await server.until('closed its door', async () => !(await app.isHealthy()));
  await blocker.query('ROLLBACK');
  expect(await paying).toMatchObject({ status: 'verified' });
  expect(await serverEnded).toMatchObject({ code: 0, stderr: '' });

  expect(worker.isRunning()).toBe(true);
  mail.release();
  expect(await workerEnded).toMatchObject({ code: 0, stderr: '' });
  expect(await query(DATABASE_URL, `SELECT status FROM "Email" WHERE subject = 'Rooming list'`)).toEqual([
    { status: 'sent' },
  ]);
  expect(await query(DATABASE_URL, 'SELECT balance::int FROM "Invoice"')).toEqual([
    { balance: INVOICE_TOTAL - 1_000_000 },
  ]);
});
