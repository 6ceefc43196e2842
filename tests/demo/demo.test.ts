import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectTalliesToAgree } from '#tests/support/tallies.ts';
import { LOGINS, STAFF } from '../../cli/demo/staff.ts';
import { STAGES } from '#shared/features/enquiries.ts';
import { ROLES } from '#shared/permissions.ts';
import { expectBooksToAgree } from '../cancellation/acts.ts';
import { type FakeSmtp, startSmtp } from '../fakes/smtp.ts';
import { expectMilesToAgree } from '../loyalty/loyalty-acts.ts';
import { useApp } from '../support/app.ts';
import { trialBalance } from '../support/sales.ts';
import { buildSmallWorld, SMALL_WORLD_TIMEOUT } from './small-world.ts';

let smtp: FakeSmtp;
beforeAll(async () => void (smtp = await startSmtp()));
afterAll(() => smtp.close());

const app = useApp(() => smtp.settings);

const statusesOf = ({ items }: { items: { status: string }[] }) =>
  [...new Set(items.map(({ status }) => status))].toSorted();

async function addressesStored() {
  const tables = await app.db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const found: string[] = [];
  for (const { name } of tables) {
    const rows = await app.db.$queryRawUnsafe<{ row: string }[]>(`SELECT t::text AS row FROM "${name}" t`);
    found.push(...rows.flatMap(({ row }) => row.match(/[\w.]+@[\w-]+(\.[a-z]+)+/gi) ?? []));
  }
  return found;
}

test('the demo fills every list, balances, and sends nothing', { timeout: SMALL_WORLD_TIMEOUT }, async () => {
  // A leap day, just past midnight in Manila, leaves the least room for today's work.
  const present = '2028-02-28T16:00:30Z';
  app.clock.set(present);
  const world = await buildSmallWorld(app);
  await app.work();
  const { api } = await world.as('admin');
  const all = { limit: 100 };
  await expectTalliesToAgree(app.db);

  expect(new Set(LOGINS.map((login) => STAFF[login].role))).toEqual(new Set(ROLES));
  for (const login of LOGINS) {
    const notices = await (await world.as(login)).api.notifications.list.query({});
    expect(notices.total, login).toBeGreaterThan(0);
  }

  const enquiries = await api.enquiries.list.query(all);
  expect(new Set(enquiries.items.map(({ stage }) => stage))).toEqual(new Set(STAGES));
  expect(statusesOf(await api.quotes.list.query(all))).toEqual([
    'accepted',
    'declined',
    'draft',
    'expired',
    'pending',
  ]);
  expect(statusesOf(await api.contracts.list.query(all))).toEqual(['sent', 'signed', 'viewed']);
  expect(statusesOf(await api.bookings.list.query(all))).toEqual([
    'cancelled',
    'completed',
    'confirmed',
    'pending',
  ]);
  expect(statusesOf(await api.trips.list.query(all))).toEqual([
    'cancelled',
    'completed',
    'confirmed',
    'ongoing',
    'planning',
  ]);
  expect(statusesOf(await api.loyalty.redemptions.list.query(all))).toEqual([
    'approved',
    'fulfilled',
    'pending_approval',
  ]);
  expect(statusesOf(await api.campaigns.list.query(all))).toEqual(['draft', 'scheduled']);
  expect((await api.payments.list.query({ status: 'awaiting_verification' })).total).toBe(1);

  const lists = {
    overdue: api.invoices.list.query({ status: 'overdue' }),
    refunded: api.payments.list.query({ show: 'refunded' }),
    payables: api.payables.list.query({}),
    supplierPayments: api.supplierPayments.list.query({}),
    expenses: api.vouchers.list.query({ kind: 'expense' }),
    birthdays: api.clients.list.query({ list: 'birthday' }),
    passports: api.bookings.list.query({ view: 'passports' }),
    packages: api.packages.list.query({}),
    tasks: api.tasks.list.query({ view: 'today' }),
    inbox: api.emails.folder.query({ folder: 'inbox' }),
    documents: api.documents.list.query({}),
    trash: api.trash.list.query({ type: 'client' }),
  };
  for (const [name, list] of Object.entries(lists)) expect((await list).total, name).toBeGreaterThan(0);
  expect(await app.db.invoice.count({ where: { currency: 'USD', status: 'paid' } })).toBe(1);
  expect(await app.db.closedMonth.count()).toBe(3);
  expect(await app.db.event.count({ where: { occurredAt: { gt: new Date(present) } } })).toBe(0);
  expect(await app.db.jobFailure.findMany()).toEqual([]);

  expect(Object.values(await trialBalance(app)).reduce((total, each) => total + each)).toBe(0);
  await expectBooksToAgree(app);
  await expectMilesToAgree(app);
  for (const { name, balance } of await api.cashAccounts.balances.query())
    expect(balance, name).toBeGreaterThanOrEqual(0);

  const addresses = await addressesStored();
  expect(addresses).toContain('marisol.reyes@example.com');
  expect(addresses.filter((address) => !address.endsWith('@example.com'))).toEqual([]);

  expect(await app.db.email.count({ where: { status: 'pending' } })).toBeGreaterThan(0);
  expect(await app.db.email.count({ where: { status: 'sent' } })).toBe(0);
  expect(smtp.inbox).toEqual([]);
});
