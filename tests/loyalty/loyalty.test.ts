import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { followPayments } from '#server/features/loyalty/follow-payments.ts';
import { milesTakenBack } from '#server/features/loyalty/take-back.ts';
import { inTransaction } from '#server/platform/context.ts';
import { handleEvent } from '#server/platform/events.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf, readPdf } from '#tests/pdf/read-pdf.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient, pesos } from '#tests/support/sales.ts';
import { expectMilesToAgree, loyaltyActs } from './loyalty-acts.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
let api: Api;
const { join, pay, refund, request, standing, notices } = loyaltyActs(app, () => api);

async function runDaily(day: string) {
  await app.travelTo(`${day}T02:00:00Z`);
  ({ api } = await app.as('manager'));
  for (let run = 0; run < 2; run++) for (const step of Object.values(loyaltySteps)) await step(app.ctx);
}

beforeEach(async () => {
  await runDaily('2027-02-01');
  await api.loyalty.saveSettings.mutate({ version: 1, welcomeMiles: 0 });
});
afterEach(() => expectMilesToAgree(app));
afterAll(() => smtp.close());

test('members are enrolled once: by hand, as a list, or by paying', async () => {
  await api.loyalty.saveSettings.mutate({ version: 2, welcomeMiles: 100 });
  const [a, b, c] = [await makeClient(api), await makeClient(api), await makeClient(api)];
  const early = await pay({ clientId: a.id }, 50_000, { settle: false });
  expect(await api.loyalty.get.query({ clientId: a.id })).toBeNull();
  const [first, again] = await Promise.all([1, 2].map(() => api.loyalty.enrol.mutate({ clientId: a.id })));
  expect(first).toMatchObject({ id: again.id, number: 'LOY-000001', balance: 100, tier: 'explorer' });
  await refund(early, 10_000);
  expect(await standing({ clientId: a.id })).toEqual([100, 'explorer']);
  expect(await api.loyalty.enrolMany.mutate({ ids: [a.id, b.id, b.id] })).toEqual({
    enrolled: 1,
    skipped: 1,
  });
  expect((await refusal(api.loyalty.enrol.mutate({ clientId: randomUUID() }))).reason).toBe('NOT_FOUND');

  await api.loyalty.saveSettings.mutate({ version: 3, autoEnrol: true });
  await pay({ clientId: c.id }, 2_599.99);
  const { items } = await api.loyalty.members.query({ sort: 'balance', search: 'loy-000003' });
  expect(items).toMatchObject([{ client: { id: c.id }, balance: 125 }]);
  expect((await notices('welcome'))[0]).toMatchObject({
    priority: 'high',
    actionUrl: `/loyalty/${first.id}`,
    metadata: { memberId: first.id, membershipNumber: 'LOY-000001' },
  });
  expect(await notices('miles_earned')).toMatchObject([
    { priority: 'medium', metadata: { miles: 25, source: 'payment' } },
  ]);
});

test('a payment earns at the tier held before it, however late, often and jumbled its events come', async () => {
  const member = await join();
  const later = { settle: false };
  const first = await pay(member, 100_000, later);
  await pay(member, 1_999, later);
  await refund(first, 100, later);
  await pay(member, 2_000, later);
  const mistake = await pay(member, 300_000, later);
  await api.payments.void.mutate({ id: mistake.id, reason: 'Typed twice' });

  const events = await app.db.event.findMany({
    where: { type: { in: [...followPayments.on] } },
    orderBy: { id: 'desc' },
  });
  await Promise.all(events.map(({ id }) => handleEvent(app.ctx, [followPayments], String(id))));
  for (const event of events) await inTransaction(app.ctx, (ctx) => followPayments.handle(ctx, event));
  const { items } = await api.loyalty.ledger.query({ memberId: member.id, order: 'asc' });
  expect(items.map(({ miles }) => miles)).toEqual([1000, 20, -1, 22, 3300, -3300]);
  expect(await standing(member)).toEqual([1041, 'silver']);
  expect(await notices('tier_upgrade')).toMatchObject([
    { priority: 'high', metadata: { newTier: 'silver' } },
  ]);
});

test('a deposit brought forward earns nothing, and dollars earn at their own rate', async () => {
  const member = await join();
  const money = { clientId: member.clientId, method: 'cash', amount: 100_000 } as const;
  await api.opening.setStartDay.mutate({ startDay: '2027-02-01', version: 1 });
  const { recordId } = await api.opening.addDeposit.mutate({
    ...money,
    date: '2027-01-20',
    idempotencyKey: 'old',
  });
  await api.payments.record.mutate({
    ...money,
    currency: 'USD',
    exchangeRate: '58.25',
    allocations: [],
    idempotencyKey: 'new',
  });
  await refund({ id: recordId }, 500);
  expect(await standing(member)).toEqual([582, 'explorer']);
});

test('refunds are reckoned on their total, come back when voided, and ignore later settings', async () => {
  const member = await join();
  const paid = await pay(member, 1_000);
  await api.loyalty.saveSettings.mutate({ version: 2, spendPerMile: pesos(10) });
  expect(await milesTakenBack(app.ctx, paid.id, pesos(40))).toBe(0);
  await refund(paid, 40);
  expect(await milesTakenBack(app.ctx, paid.id, pesos(40))).toBe(1);
  await refund(paid, 40);
  const rest = await refund(paid, 920);
  expect(await standing(member)).toEqual([0, 'explorer']);
  await api.payments.voidRefund.mutate({ id: rest.id, reason: 'Never sent' });
  await app.work();
  expect(await standing(member)).toEqual([9, 'explorer']);
  const { fields } = await refusal(api.loyalty.saveSettings.mutate({ version: 3, goldFrom: 1000 }));
  expect(fields).toEqual({ goldFrom: 'Gold must take more miles than Silver' });
  await api.loyalty.saveSettings.mutate({ version: 3, silverFrom: 9 });
  expect(await standing(member)).toEqual([9, 'silver']);
});

test('the daily run gives notice, lowers tiers and expires the oldest miles, but not held ones', async () => {
  const member = await join();
  const paid = await pay(member, 100_000);
  await runDaily('2028-01-31');
  expect(await api.loyalty.member.query(member)).toMatchObject({
    tier: 'silver',
    falling: { tier: 'explorer' },
  });
  await runDaily('2028-02-01');
  await pay(member, 50_000);
  const held = await request(member, { miles: 300 });
  await runDaily('2029-01-01');
  expect(await notices('miles_expiring')).toEqual([]);
  await runDaily('2029-01-02');
  expect(await notices('miles_expiring')).toMatchObject([
    { priority: 'high', metadata: { miles: 700, expiryDate: '2029-02-01' } },
  ]);
  await runDaily('2029-01-31');
  expect(await standing(member)).toEqual([1200, 'explorer']);
  await runDaily('2029-03-10');
  expect(await api.loyalty.member.query(member)).toMatchObject({ balance: 500, held: 300 });

  expect(await milesTakenBack(app.ctx, paid.id, pesos(80_000))).toBe(100);
  await api.loyalty.redemptions.reject.mutate({ id: held.id, reason: 'Too late' });
  await refund(paid, 100_000);
  expect(await standing(member)).toEqual([500, 'explorer']);
});

test('a birthday earns once a year, even one that passed during downtime', async () => {
  const leap = await join({ birthday: '2000-02-29' });
  const past = await join({ birthday: '--01-15' });
  await runDaily('2027-02-27');
  expect(await standing(leap)).toEqual([0, 'explorer']);
  await runDaily('2027-03-05');
  await api.clients.update.mutate({ id: leap.clientId, version: 1, birthday: '2000-03-06' });
  await runDaily('2027-03-06');
  expect([(await standing(leap))[0], (await standing(past))[0]]).toEqual([200, 0]);
  expect(await notices('birthday_bonus')).toMatchObject([{ priority: 'high', metadata: { miles: 200 } }]);
  await runDaily('2028-03-20');
  expect([(await standing(leap))[0], (await standing(past))[0]]).toEqual([400, 200]);
});

test('miles given by hand are given once, and the statement shows them without the reasons', async () => {
  const member = await join({ email: 'luz@example.com' });
  const memberId = member.id;
  const gift = { memberId, miles: 70, reason: 'Calmed a complaint', idempotencyKey: 'gift' };
  await Promise.all([api.loyalty.adjust.mutate(gift), api.loyalty.adjust.mutate(gift)]);
  await api.loyalty.social.mutate({ memberId, platform: 'tiktok' });
  const refused = [
    await refusal(api.loyalty.social.mutate({ memberId, platform: 'tiktok' })),
    await refusal(api.loyalty.adjust.mutate({ ...gift, miles: 71 })),
    await refusal(api.loyalty.adjust.mutate({ ...gift, miles: -121, idempotencyKey: 'more' })),
    await refusal(api.loyalty.adjust.mutate({ ...gift, reason: ' ', idempotencyKey: 'more' })),
  ];
  expect(refused.map(({ reason }) => reason)).toEqual([
    'ALREADY_REWARDED',
    'IDEMPOTENCY_CONFLICT',
    'TOO_FEW_MILES',
    'INVALID_INPUT',
  ]);
  expect(await notices('social_reward')).toMatchObject([
    { priority: 'low', metadata: { platform: 'tiktok', miles: 50 } },
  ]);
  await pay(member, 1_000);

  const agent = await app.as('staff');
  expect((await agent.api.loyalty.ledger.query({ memberId })).items[0]).toMatchObject({
    miles: 10,
    payment: null,
  });
  const { text } = await fetchPdf(agent, `/pdf/miles/${memberId}`);
  expect(text).toMatch(/Adjustment 70 70.*Social reward: TikTok 50 120.*130 miles on Feb 01, 2029/);
  expect(text).not.toContain('complaint');
  await agent.api.loyalty.sendStatement.mutate({ id: memberId, from: '2027-02-02' });
  await app.work();
  const [mail] = smtp.inbox.filter(({ attachments }) => attachments.length > 0);
  expect(mail.recipients).toEqual(['luz@example.com']);
  expect((await readPdf(Buffer.from(mail.attachments[0].content))).text).toContain('Brought forward 130');
});
