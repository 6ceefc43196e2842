import { expect, onTestFinished, test } from 'vitest';
import { startSmtp } from '../fakes/smtp.ts';
import { signIn } from './support/api.ts';
import { emptyDatabase, installForTest, query, serverUrl } from './support/sandbox.ts';

const ADDRESSES = 5000;

// After one client for each address: 50 who share one, 30 without an opt-in, and 20 without an address.
const CLIENTS = `
  INSERT INTO "Client" (id, name, "sortName", "searchText", email, "marketingConsent", "createdAt")
  SELECT gen_random_uuid(), 'Client ' || n, 'client ' || n, 'client ' || n,
    CASE WHEN n <= ${ADDRESSES + 80} THEN 'client' || n % ${ADDRESSES} || '@example.com' END,
    CASE WHEN n <= ${ADDRESSES + 50} THEN 'opted_in' ELSE 'not_asked' END::"MarketingConsent", now()
  FROM generate_series(1, ${ADDRESSES + 100}) n;
  ANALYZE "Client"`;

test('a campaign to 5,000 addresses, its worker killed halfway and restarted, mails nobody twice and accounts for everybody', async () => {
  const smtp = await startSmtp({ disabledCommands: ['STARTTLS'], allowInsecureAuth: true });
  onTestFinished(smtp.close);
  const DATABASE_URL = await emptyDatabase();
  const app = await installForTest({
    ...smtp.settings,
    DATABASE_URL,
    REDIS_URL: serverUrl('TEST_REDIS_URL'),
    SECRET_KEY: 'one key for the server and the worker',
    PUBLIC_URL: 'https://agency.example.com',
  });
  const starting = app.start('serve');
  const first = app.run(['worker']);
  await starting;
  const { api } = await signIn(app.url);
  await query(DATABASE_URL, CLIENTS);

  // The server takes the middle email, and the worker dies before it hears so.
  let arrivals = 0;
  let caught: string | undefined;
  smtp.behave({
    refuse: { 'client7@example.com': '550 No such mailbox' },
    async afterBody({ recipients }) {
      if (++arrivals !== ADDRESSES / 2) return;
      await first.stop('SIGKILL');
      caught = recipients[0];
    },
  });
  await api.campaigns.setLimits.mutate({ version: 1, perDay: 10_000, perMinute: 10_000 });
  const wording = { subject: 'Seat sale', body: 'Dear {{client.name}}, fares have dropped.' };
  const { id } = await api.campaigns.create.mutate({ ...wording, name: 'Seat sale', list: 'all' });
  await api.campaigns.send.mutate({ id, version: 1 });
  await first.until('sent a quarter', () => arrivals >= ADDRESSES / 4);
  await first.until('reached the middle', () => arrivals >= ADDRESSES / 2);
  expect(await first.ended).toMatchObject({ signal: 'SIGKILL' });

  // Stands in for the ten minutes after which an unanswered send is given up.
  await query(
    DATABASE_URL,
    `UPDATE "Email" SET "attemptedAt" = "attemptedAt" - interval '10 minutes' WHERE status = 'sending'`,
  );
  const second = app.run(['worker']);
  await second.until('passed the middle', () => arrivals > ADDRESSES * 0.6);
  await api.emails.send.mutate({ to: 'hotel@example.com', subject: 'Rooming list', body: 'To follow.' });
  await second.until('neared the end', () => arrivals > ADDRESSES * 0.98);
  await second.until('finished', async () => (await api.campaigns.get.query({ id })).status === 'finished');

  const arrived = smtp.inbox.flatMap(({ recipients }) => recipients);
  expect(new Set(arrived).size).toBe(arrived.length);
  expect(arrived.slice(0, ADDRESSES * 0.8)).toContain('hotel@example.com');

  const { tally } = await api.campaigns.get.query({ id });
  expect(tally).toMatchObject({
    total: 5100,
    waiting: 0,
    shared_address: 50,
    no_opt_in: 30,
    no_address: 20,
  });
  expect(tally.sent + tally.outcome_unknown + tally.failed).toBe(ADDRESSES);
  expect(tally.outcome_unknown).toBeLessThanOrEqual(80);

  const unknown = await api.campaigns.recipients.query({ id, show: 'outcome_unknown', limit: 200 });
  const unsure = unknown.items.map(({ address }) => address);
  expect(unsure).toContain(caught);
  // The order is not fixed, so the bad address may have been in the worker's hands as it died.
  expect(tally.failed).toBe(unsure.includes('client7@example.com') ? 0 : 1);
  const sent = await query(DATABASE_URL, `SELECT "to"[1] AS address FROM "Email" WHERE status = 'sent'`);
  expect(arrived.filter((address) => !unsure.includes(address)).toSorted()).toEqual(
    sent.map(({ address }) => String(address)).toSorted(),
  );
}, 300_000);
