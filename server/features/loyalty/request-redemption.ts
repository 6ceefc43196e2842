import { today } from '#server/platform/clock.ts';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { RequestInput } from '#shared/features/loyalty.ts';
import { post } from './ledger.ts';
import { announce } from './move-redemption.ts';
import { openAccount, requireMiles } from './open-account.ts';
import { getRedemption, type RedemptionView } from './read-redemptions.ts';
import { changeStock, lockReward } from './rewards.ts';

/** Holds the oldest miles and one of the stock until a manager decides. */
export function requestRedemption(ctx: UserContext, input: RequestInput): Promise<RedemptionView> {
  const { rewardId, idempotencyKey } = input;
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `redemption ${idempotencyKey}`);
    const account = await openAccount(ctx, input.memberId);
    const earlier = await ctx.db.redemption.findUnique({ where: { idempotencyKey } });
    if (earlier?.memberId === account.id && earlier.rewardId === rewardId)
      return getRedemption(ctx, earlier.id);
    if (earlier)
      throw new AppError('IDEMPOTENCY_CONFLICT', { number: `a request for “${earlier.rewardName}”` });

    const { name, miles, value, stock, offered } = await lockReward(ctx, rewardId, 'rewardId');
    if (!offered) throw new AppError('REWARD_WITHDRAWN', { name }, 'rewardId');
    if (stock === 0) throw new AppError('REWARD_OUT_OF_STOCK', { name }, 'rewardId');
    requireMiles(account, miles, 'rewardId');

    await changeStock(ctx, rewardId, -1);
    const redemption = await ctx.db.redemption.create({
      data: {
        rewardId,
        miles,
        value,
        idempotencyKey,
        memberId: account.id,
        rewardName: name,
        tookStock: stock !== null,
        requestedById: ctx.actor.id,
        createdAt: ctx.clock.now(),
      },
    });
    const redemptionId = redemption.id;
    const draws = await post(ctx, [
      { account, redemptionId, kind: 'redeemed', miles: -miles, day: today(ctx.clock) },
    ]);
    await ctx.db.mileHold.createMany({ data: draws.map((draw) => ({ ...draw, redemptionId })) });
    await announce(ctx, account, redemption);
    return getRedemption(ctx, redemptionId);
  });
}
