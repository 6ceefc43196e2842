import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventHandlers } from '#server/app.ts';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { handleEvent } from '#server/platform/events.ts';
import { addDays } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';
import { MilesModel } from './miles-model.ts';

const app = useApp();

const FIRST_DAY = '2027-03-01';
const WELCOME = 100;
const REWARD_MILES = [150, 700, 2000];

const WEIGHTS = { pay: 5, refund: 4, void: 1, request: 4, approve: 1, reject: 2, wait: 4 };
const step = fc.record({
  act: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act))),
  pick: fc.nat(99),
  centavos: fc.integer({ min: 5000, max: 30_000_000 }),
  percent: fc.constantFrom(7, 33, 40, 50, 85, 100),
  // These add up to the very days on which a tier or miles lapse.
  days: fc.constantFrom(1, 365, 365, 366, 730, 731),
  /** When given, what is waiting is delivered after this step, in an order that it decides. */
  shuffle: fc.option(fc.nat(), { freq: 2 }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const undelivered = { pick: 0, centavos: 10_000_000, percent: 40, days: 731, shuffle: null };
/** A refund whose event is still waiting when the payment's miles expire. */
const LATE_REFUND: Step[] = [
  { ...undelivered, act: 'pay', shuffle: 0 },
  { ...undelivered, act: 'refund' },
  { ...undelivered, act: 'wait' },
];

async function deliverTwice(seed: number) {
  const waiting = await app.db.event.findMany({ where: { pending: true }, orderBy: { id: 'asc' } });
  const ids = [...waiting, ...waiting].map(({ id }) => String(id));
  const [shuffled] = fc.sample(fc.shuffledSubarray(ids, { minLength: ids.length }), { seed, numRuns: 1 });
  for (const id of shuffled) await handleEvent(app.ctx, eventHandlers, id);
}

/** Does each step to a new member and to the model, and adds to `seen` what came about. */
async function play(api: Api, rewardIds: string[], steps: Step[], seen: Set<string>) {
  await app.travelTo(`${FIRST_DAY}T02:00:00Z`);
  const { id: clientId } = await makeClient(api);
  const { id: memberId } = await api.loyalty.enrol.mutate({ clientId });
  const model = new MilesModel(FIRST_DAY, WELCOME);
  const payments: { id: string; batch: ReturnType<MilesModel['pay']> }[] = [];
  const requests: { id: string; held: Parameters<MilesModel['reject']>[0] }[] = [];
  const reason = 'Plans changed';

  async function perform({ act, pick, centavos, percent, days }: Step) {
    const idempotencyKey = randomUUID();
    const open = payments.filter(({ batch }) => batch.refunded < (act === 'void' ? 1 : batch.amount));
    const paid = open[pick % open.length];

    if (act === 'wait') {
      model.wake(addDays(model.today, days));
      await app.travelTo(`${model.today}T02:00:00Z`);
      for (const run of Object.values(loyaltySteps)) await run(app.ctx);
    } else if (act === 'refund' && paid) {
      const amount = Math.ceil(((paid.batch.amount - paid.batch.refunded) * percent) / 100);
      await api.payments.refund.mutate({ paymentId: paid.id, amount, reason, idempotencyKey });
      model.refund(paid.batch, amount);
      if (paid.batch.expired > 0) seen.add('a refund after expiry');
    } else if (act === 'void' && paid) {
      await api.payments.void.mutate({ id: paid.id, reason });
      model.refund(paid.batch, paid.batch.amount);
      seen.add('a void');
    } else if (act === 'reject' && requests.length > 0) {
      const [{ id, held }] = requests.splice(pick % requests.length, 1);
      const { expired } = model;
      await api.loyalty.redemptions.reject.mutate({ id, reason });
      model.reject(held);
      seen.add(model.expired > expired ? 'a rejection after expiry' : 'a rejection');
    } else if (act === 'approve' && requests.length > 0) {
      const approval = api.loyalty.redemptions.approve.mutate({ id: requests[0].id });
      if (model.balance < 0) expect((await refusal(approval)).reason).toBe('MILES_OVERDRAWN');
      else await approval.then(() => requests.shift());
    } else if (act === 'request') {
      const reward = pick % rewardIds.length;
      const held = model.request(REWARD_MILES[reward]);
      const input = { memberId, rewardId: rewardIds[reward], idempotencyKey };
      const request = api.loyalty.redemptions.request.mutate(input);
      if (held) requests.push({ id: (await request).id, held });
      else expect((await refusal(request)).reason).toBe('TOO_FEW_MILES');
    } else {
      const input = { clientId, amount: centavos, method: 'cash', idempotencyKey, allocations: [] } as const;
      payments.push({ id: (await api.payments.record.mutate(input)).id, batch: model.pay(centavos) });
    }
  }

  async function compare(shuffle: number) {
    await deliverTwice(shuffle);
    const { balance, expired, standing } = model;
    expect(await api.loyalty.get.query({ clientId })).toMatchObject({ balance, tier: standing.tier });
    const entries = await app.db.mileEntry.findMany({ where: { memberId } });
    const sumOf = (some: typeof entries) => some.reduce((sum, { miles }) => sum + miles, 0);
    expect(sumOf(entries)).toBe(balance);
    expect(0 - sumOf(entries.filter(({ kind }) => kind === 'expired'))).toBe(expired);
  }

  for (const each of steps) {
    await perform(each);
    seen.add(model.balance < 0 ? 'a debt' : model.standing.tier);
    if (each.shuffle !== null) await compare(each.shuffle);
  }
  await compare(0);
}

test('miles agree with a simple model, however late, often and out of order events are delivered', async () => {
  const { api } = await app.as('admin');
  // Nobody here has a birthday, and looking for one on each day of a two-year wait is slow.
  const { version } = await api.loyalty.settings.query();
  await api.loyalty.saveSettings.mutate({ version, birthdayMiles: 0 });
  const rewardIds: string[] = [];
  for (const miles of REWARD_MILES)
    rewardIds.push((await api.loyalty.rewards.create.mutate({ name: `For ${miles}`, miles })).id);

  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 18, maxLength: 18 }), (steps) =>
      play(api, rewardIds, steps, seen),
    ),
    { seed: 29, numRuns: 9, examples: [[LATE_REFUND]], endOnFailure: true, unbiased: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'gold',
      'a void',
      'a debt',
      'a rejection',
      'a rejection after expiry',
      'a refund after expiry',
    ]),
  );
}, 120_000);
