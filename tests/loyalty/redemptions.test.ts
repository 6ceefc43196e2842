import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeInvoice, pesos, TOUR, trialBalance } from '#tests/support/sales.ts';
import { expectMilesToAgree, loyaltyActs } from './loyalty-acts.ts';

const app = useApp();
let api: Api;
const { join, pay, refund, request, standing, notices } = loyaltyActs(app, () => api);
const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;
const ask = (memberId: string, rewardId: string, by = api, idempotencyKey: string = randomUUID()) =>
  by.loyalty.redemptions.request.mutate({ memberId, rewardId, idempotencyKey });
const stocks = async () => (await api.loyalty.rewards.list.query()).map(({ stock }) => stock);

async function outcomes(calls: Promise<unknown>[]) {
  const settled = await Promise.allSettled(calls);
  return settled
    .map((each) => (each.status === 'fulfilled' ? 'done' : String(each.reason.data.reason)))
    .toSorted();
}

beforeEach(async () => {
  await app.travelTo('2027-02-01T02:00:00Z');
  ({ api } = await app.as('manager'));
  await api.loyalty.saveSettings.mutate({ version: 1, welcomeMiles: 0 });
});
afterEach(() => expectMilesToAgree(app));

test('of 1,000 miles with 40% refunded, only one of two 500-mile requests at once succeeds', async () => {
  const member = await join();
  await refund(await pay(member, 100_000), 40_000);
  expect(await standing(member)).toEqual([600, 'explorer']);
  const { id } = await api.loyalty.rewards.create.mutate({ name: 'Lounge pass', miles: 500, stock: 5 });
  expect(await outcomes([ask(member.id, id), ask(member.id, id)])).toEqual(['TOO_FEW_MILES', 'done']);
  expect([await standing(member), await stocks()]).toEqual([[100, 'explorer'], [4]]);
  expect((await refusal(ask(member.id, id))).message).toBe(
    'This takes 500 miles, and Luz Abad has 100 miles.',
  );
});

test('the last of the stock goes to one member, and each step happens once', async () => {
  const members = [await join(), await join()];
  for (const member of members) await pay(member, 50_000);
  const reward = await api.loyalty.rewards.create.mutate({ name: 'Luggage tag', miles: 200, stock: 1 });
  expect(await outcomes(members.map(({ id }) => ask(id, reward.id)))).toEqual([
    'REWARD_OUT_OF_STOCK',
    'done',
  ]);
  expect(await reasonOf(api.loyalty.rewards.update.mutate({ id: reward.id, version: 1, stock: 1 }))).toBe(
    'STALE_VERSION',
  );
  const { redemptions } = api.loyalty;
  const [won] = (await redemptions.list.query({ status: 'open', search: 'luz tag' })).items;
  const rejections = [1, 2].map(() => redemptions.reject.mutate({ id: won.id, reason: 'Asked by mistake' }));
  expect(await outcomes(rejections)).toEqual(['WRONG_STATE', 'done']);
  expect([await stocks(), ...(await Promise.all(members.map(standing))).map(([miles]) => miles)]).toEqual([
    [1],
    500,
    500,
  ]);

  const agent = await app.as('staff');
  const [{ id }, again] = await Promise.all(
    [1, 2].map(() => ask(members[0].id, reward.id, agent.api, 'once')),
  );
  expect(again).toMatchObject({ id, status: 'pending_approval' });
  expect(await reasonOf(redemptions.fulfil.mutate({ id }))).toBe('WRONG_STATE');
  await redemptions.approve.mutate({ id });
  expect((await refusal(redemptions.approve.mutate({ id }))).message).toContain('already approved');
  expect(await reasonOf(agent.api.loyalty.redemptions.cancel.mutate({ id, reason: 'No' }))).toBe(
    'WRONG_STATE',
  );
  expect(await agent.api.loyalty.redemptions.fulfil.mutate({ id })).toMatchObject({ status: 'fulfilled' });
  expect([await standing(members[0]), await stocks()]).toEqual([[300, 'explorer'], [0]]);
  expect((await notices('redemption')).at(-1)).toMatchObject({
    userId: agent.user.id,
    priority: 'medium',
    metadata: { memberId: members[0].id, rewardName: 'Luggage tag', milesUsed: 200, status: 'approved' },
  });
  await api.loyalty.rewards.update.mutate({ id: reward.id, version: 4, stock: null, offered: false });
  expect(await reasonOf(ask(members[1].id, reward.id))).toBe('REWARD_WITHDRAWN');
});

test('a refund may overdraw, an approval may not, and later miles repay the debt', async () => {
  const member = await join();
  const paid = await pay(member, 60_000);
  const { id } = await request(member, { miles: 500 });
  await refund(paid, 30_000, { settle: false });
  expect((await refusal(api.loyalty.redemptions.approve.mutate({ id }))).message).toContain(
    '200 miles short',
  );
  await app.work();
  expect(await api.loyalty.member.query(member)).toMatchObject({ balance: -200, held: 500 });
  await pay(member, 25_000);
  await api.loyalty.redemptions.approve.mutate({ id });
  expect((await api.loyalty.member.query(member)).expiring).toMatchObject([{ miles: 50 }]);
  await api.loyalty.redemptions.cancel.mutate({ id, reason: 'Changed her mind' });
  expect(await standing(member)).toEqual([550, 'explorer']);
});

test('a peso reward is a credit note that the agency bears, and voiding it cancels the redemption', async () => {
  const member = await join();
  const { clientId } = member;
  await pay(member, 90_000);
  const tax = {
    description: 'Travel tax',
    quantity: '1',
    unitPrice: pesos(1_620),
    kind: 'pass_through',
  } as const;
  const invoice = await makeInvoice(api, { clientId, lines: [TOUR, tax] });
  const dollars = await makeInvoice(api, { clientId, currency: 'USD', exchangeRate: '50' });
  const small = await makeInvoice(api, {
    clientId,
    lines: [{ description: 'Fee', quantity: '1', unitPrice: pesos(499) }],
  });
  const stranger = await makeInvoice(api);
  const { redemptions } = api.loyalty;
  const terms = { miles: 400, stock: 1, value: pesos(500) };
  const [{ id }, second] = [await request(member, terms), await request(member, terms)];
  for (const each of [id, second.id]) await redemptions.approve.mutate({ id: each });
  expect((await redemptions.invoices.query({ id })).map((each) => each.id)).toEqual([dollars.id, invoice.id]);

  const before = await trialBalance(app);
  const { api: agent } = await app.as('staff');
  expect([
    await reasonOf(redemptions.fulfil.mutate({ id })),
    await reasonOf(redemptions.fulfil.mutate({ id, invoiceId: small.id })),
    await reasonOf(redemptions.fulfil.mutate({ id, invoiceId: stranger.id })),
    await reasonOf(agent.loyalty.redemptions.fulfil.mutate({ id, invoiceId: invoice.id })),
  ]).toEqual(['INVALID_INPUT', 'REWARD_ABOVE_INVOICE', 'NOT_FOUND', 'NOT_ALLOWED']);
  const twice = [1, 2].map(() => redemptions.fulfil.mutate({ id, invoiceId: invoice.id }));
  expect(await outcomes(twice)).toEqual(['WRONG_STATE', 'done']);
  await redemptions.fulfil.mutate({ id: second.id, invoiceId: dollars.id });
  await app.work();
  expect(await trialBalance(app)).toEqual({
    ...before,
    receivable: before.receivable - pesos(1_000),
    commission: before.commission + pesos(1_000),
  });
  const { creditNotes } = await api.invoices.get.query({ id: dollars.id });
  expect(creditNotes).toMatchObject([{ total: 1000, reason: 'Loyalty reward: Voucher' }]);
  expect(await standing(member)).toEqual([100, 'explorer']);

  await api.invoices.void.mutate({ id: invoice.id, reason: 'Wrong tour' });
  await app.work();
  expect(await standing(member)).toEqual([500, 'explorer']);
  await api.invoices.voidCredit.mutate({ id: creditNotes[0].id, reason: 'Wrong invoice' });
  await app.work();
  expect((await redemptions.list.query({ status: 'cancelled' })).total).toBe(2);
  expect([await standing(member), await stocks()]).toEqual([
    [900, 'explorer'],
    [1, 1],
  ]);
});
