import { requestRedemption } from '#server/features/loyalty/request-redemption.ts';
import { createReward } from '#server/features/loyalty/rewards.ts';
import { createCampaign } from '#server/features/marketing/write-campaign.ts';
import { refundPayment } from '#server/features/payments/refund-payment.ts';
import type { UserContext } from '#server/platform/context.ts';
import { oneIn, type Size } from './sql.ts';

const GOODWILL = 50_000;
const REWARD_MILES = 100;
const MOST_OF_EACH = 20;

/** What is too rare to be worth bulk SQL is made by the acts themselves, dated today. Returns the clients involved. */
export async function rareActs(ctx: UserContext, size: Size): Promise<string[]> {
  const take = Math.min(MOST_OF_EACH, oneIn(size, 100));
  const payments = await ctx.db.$queryRaw<{ id: string; client: string }[]>`
    SELECT id, client FROM payments WHERE settles AND client NOT IN (SELECT client FROM members) ORDER BY id DESC LIMIT ${take}`;
  for (const { id } of payments) {
    const refund = { amount: GOODWILL, reason: 'A transfer did not turn up', creditNote: true };
    await refundPayment(ctx, { ...refund, paymentId: id, idempotencyKey: `refund ${id}` });
  }

  const reward = await createReward(ctx, { name: 'Luggage tag', miles: REWARD_MILES });
  const members = await ctx.db.member.findMany({
    where: { balance: { gte: REWARD_MILES } },
    orderBy: { id: 'desc' },
    take,
  });
  for (const { id } of members)
    await requestRedemption(ctx, { memberId: id, rewardId: reward.id, idempotencyKey: `reward ${id}` });

  await createCampaign(ctx, {
    name: 'Summer seat sale',
    subject: 'Summer fares are out',
    body: 'Ask us for a quote.',
    isHtml: false,
    list: 'all',
  });
  return [...payments.map(({ client }) => client), ...members.map(({ clientId }) => clientId)];
}
