import { expect, test } from 'vitest';
import { restateSale } from '#server/features/books/sale-position.ts';
import { clientSearchColumns } from '#server/features/clients/client-search.ts';
import { SEARCHABLES } from '#server/features/search/types.ts';
import { makeAdminFromSettings, makeSetUpLink } from '#server/features/users/first-admin.ts';
import { inTransaction } from '#server/platform/context.ts';
import { documentPath } from '#shared/features/documents.ts';
import { expectBillingToAgree } from '#tests/books/billing.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, payment, trialBalance } from '#tests/support/sales.ts';
import { expectTalliesToAgree } from '#tests/support/tallies.ts';
import { SCHEDULES } from '#worker/schedule.ts';
import { seedCommand } from '../../cli/commands/seed.ts';
import { seed } from '../../cli/seed/seed.ts';

const app = useApp({ ADMIN_EMAIL: 'owner@example.com', ADMIN_PASSWORD: PASSWORD });

async function expectSoundBooks() {
  await expectBillingToAgree(app.db);
  await expectTalliesToAgree(app.db);
  const books = await trialBalance(app);
  const owed = await app.db.invoice.aggregate({ _sum: { baseBalance: true } });
  const [{ unpaid }] = await app.db.$queryRaw<[{ unpaid: bigint }]>`
    SELECT sum("baseCost" - "basePaid")::bigint AS unpaid FROM "SaleLine"`;
  expect(Object.values(books).reduce((a, b) => a + b)).toBe(0);
  expect(books.receivable).toBe(Number(owed._sum.baseBalance));
  expect(books.supplier_payable).toBe(-Number(unpaid));
}

/** The app's own code, asked to work each derived value out again, finds nothing to change. */
async function expectNothingToCatchUp() {
  const snapshot = async () => ({
    clients: await app.db.client.findMany({ orderBy: { id: 'asc' } }),
    members: await app.db.member.findMany({ orderBy: { id: 'asc' } }),
    counts: await Promise.all([
      app.db.saleChange.count(),
      app.db.event.count(),
      app.db.email.count(),
      app.db.calendarEvent.count(),
      app.db.notification.count(),
    ]),
  });
  const before = await snapshot();
  expect(await app.ctx.queue.backlog()).toBe(0);
  expect(await app.db.event.count({ where: { pending: true } })).toBe(0);
  expect(await app.db.notification.count({ where: { dispatched: false } })).toBe(0);

  await inTransaction(app.ctx, async (ctx) => {
    for (const { id } of await ctx.db.booking.findMany()) await restateSale(ctx, id, '2024-01-01');
  });
  for (const steps of Object.values(SCHEDULES))
    for (const step of Object.values(steps(app.runtime))) await step(app.ctx);
  expect(await snapshot()).toEqual(before);
  for (const client of before.clients) expect(client).toMatchObject(clientSearchColumns(client));
}

test('a seeded agency is sound, opens everywhere, and carries on under the real acts', async () => {
  await seed(app.ctx, 300);
  const { db } = app;
  expect(
    await Promise.all(
      [db.client, db.quote, db.invoice, db.task, db.email].map((table) =>
        (table as typeof db.client).count(),
      ),
    ),
  ).toEqual([300, 150, 90, 150, 300]);
  expect((await db.client.groupBy({ by: ['name'] })).length).toBeGreaterThan(280);
  expect(await db.client.count({ where: { NOT: { email: { endsWith: '@example.com' } } } })).toBe(0);
  expect(await db.event.count({ where: { occurredAt: { gt: app.clock.now() } } })).toBe(0);
  await expectSoundBooks();
  await expectNothingToCatchUp();

  await makeAdminFromSettings(app.ctx);
  const { api, request } = await app.signIn('owner@example.com');
  const found = new Set<string>();
  for (const query of ['san', 'ana', '-000', 'sale', 'our', 'ing']) {
    const { groups } = await api.search.global.query({ query });
    for (const { type, items } of groups) if (items.length > 0) found.add(type);
  }
  expect([...found].sort()).toEqual(SEARCHABLES.map(({ type }) => type).sort());

  for (const area of [
    'clients',
    'enquiries',
    'quotes',
    'contracts',
    'bookings',
    'invoices',
    'payments',
    'payables',
    'supplierPayments',
    'trips',
    'tasks',
    'documents',
    'services',
    'packages',
    'suppliers',
    'campaigns',
  ] as const) {
    const { list, get } = api[area] as typeof api.clients;
    const [{ id }] = (await list.query({})).items;
    expect(await get.query({ id }), area).toMatchObject({ id });
  }
  for (const { id } of await api.reports.list.query())
    expect((await api.reports.run.query({ id, from: '2026-03-01', to: '2027-03-01' })).rows, id).not.toEqual(
      [],
    );
  const [reply] = (await api.emails.folder.query({ folder: 'inbox' })).items;
  expect(JSON.stringify(await api.emails.thread.query({ id: reply.id }))).toMatch(
    /here is what you asked for.*Salamat/,
  );
  expect((await request({ url: documentPath((await db.document.findFirstOrThrow()).id) })).body).toMatch(
    /^Voucher for /,
  );

  const open = await db.invoice.findFirstOrThrow({ where: { status: 'sent' }, orderBy: { id: 'desc' } });
  await api.payments.record.mutate(payment(open, Number(open.balance)));
  expect((await api.invoices.get.query({ id: open.id })).status).toBe('paid');

  const member = await db.member.findFirstOrThrow({
    where: { balance: { gt: 100 } },
    orderBy: { id: 'asc' },
  });
  const earning = await db.earning.findFirstOrThrow({ where: { memberId: member.id } });
  await api.payments.void.mutate({ id: earning.paymentId, reason: 'The cheque bounced' });
  await app.work();
  expect((await api.loyalty.member.query({ id: member.id })).balance).toBe(member.balance - earning.miles);

  const { id: keepId } = await makeClient(api);
  await api.clients.merge.mutate({ keepId, mergeId: open.clientId });
  expect((await api.invoices.get.query({ id: open.id })).client.id).toBe(keepId);
  const { items: timeline } = await api.clientOverview.timeline.query({ clientId: keepId });
  expect(timeline.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['quote.accepted', 'invoice.issued']),
  );

  const issued = await db.invoice.count({ where: { number: { startsWith: 'INV-27-' } } });
  expect((await makeInvoice(api)).number).toBe(`INV-27-000${issued + 1}`);
  await expectSoundBooks();
}, 180_000);

test('the seed keeps the schema whole, and leaves the first admin to the set-up link', async () => {
  const schema = () => app.db.$queryRaw`
    SELECT indexdef AS part FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
    UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`;
  const before = await schema();
  await seed(app.ctx, 1);
  expect(await schema()).toEqual(before);
  expect(await app.db.client.findMany()).toMatchObject([
    { name: 'Juan Delos Reyes', id: '018df786-7280-7165-8d3c-2e98d5d60718' },
  ]);
  await expect(seed(app.ctx, 1)).rejects.toThrow('This database already has clients');

  const { api } = app.visitor();
  expect(
    (await refusal(api.auth.signIn.mutate({ email: 'manager1@staff.example.com', password: PASSWORD })))
      .httpStatus,
  ).toBe(401);
  const token = (await makeSetUpLink(app.ctx)).split(/[#/=]/).at(-1) ?? '';
  await api.auth.setUp.mutate({
    token,
    agencyName: 'Lakbay',
    email: 'a@example.com',
    password: PASSWORD,
    firstName: 'A',
    lastName: 'B',
  });
  expect((await api.clients.list.query({})).total).toBe(1);
}, 120_000);

test.for(['0', '500001', '1.5', 'many'])('%s is refused as a number of clients', async (clients) => {
  await expect(seedCommand(['--clients', clients])).rejects.toThrow('from 1 to 500000');
});
