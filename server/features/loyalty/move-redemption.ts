import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Redemption } from '#server/platform/generated/client.ts';
import { formatMiles, type RedemptionStatus } from '#shared/features/loyalty.ts';
import { usersWho } from '../users/recipients.ts';
import type { Account } from './account.ts';
import { expireLots, post } from './ledger.ts';
import { changeStock } from './rewards.ts';
import { tell } from './tell.ts';

/** Approvers hear of a request, and whoever made it hears what became of it. */
export async function announce(ctx: Context, account: Account, redemption: Redemption): Promise<void> {
  const { id, status, rewardName, miles, reason, requestedById } = redemption;
  const { name } = account.client;
  const isNew = status === 'pending_approval';
  await recordEvent(
    ctx,
    `redemption.${isNew ? 'requested' : status}`,
    { id, clientId: account.clientId },
    { miles, number: account.number, memberId: account.id, reward: rewardName, reason: reason ?? undefined },
  );

  const readers = isNew
    ? await usersWho(ctx, 'marketing:edit')
    : (await usersWho(ctx, 'marketing:view')).filter(
        (user) => user === requestedById && user !== ctx.actor.id,
      );
  const message = isNew
    ? `${name} would like “${rewardName}” for ${formatMiles(miles)}. It is pending approval.`
    : `“${rewardName}” for ${name} was ${status}.`;
  await tell(ctx, 'redemption', [
    { account, message, to: readers, details: { rewardName, status, milesUsed: miles } },
  ]);
}

/** Miles go back to the lots that they came from, so any whose day has passed meanwhile expire now. */
async function returnMilesAndStock(ctx: Context, account: Account, redemption: Redemption): Promise<void> {
  const { id: redemptionId, miles, rewardId, tookStock } = redemption;
  const day = today(ctx.clock);
  await ctx.db.$executeRaw`
    UPDATE "MileLot" lot SET remaining = lot.remaining + hold.miles
    FROM "MileHold" hold WHERE hold."lotId" = lot.id AND hold."redemptionId" = ${redemptionId}::uuid`;
  await post(ctx, [{ account, redemptionId, miles, day, kind: 'returned' }]);
  await expireLots(ctx, [account], day);
  if (tookStock) await changeStock(ctx, rewardId, 1);
}

interface Move {
  from: RedemptionStatus[];
  to: RedemptionStatus;
  reason?: string | null;
}

/** Makes a redemption's change of state, under its member's lock. */
export async function moveRedemption(
  ctx: Context,
  account: Account,
  id: string,
  move: Move,
): Promise<Redemption> {
  const { from, to, reason } = move;
  const [moved] = await ctx.db.redemption.updateManyAndReturn({
    where: { id, status: { in: from } },
    data: { status: to, reason },
  });
  if (!moved) {
    const { status } = await ctx.db.redemption.findUniqueOrThrow({ where: { id } });
    throw wrongState('redemption', status === to ? `already ${status}` : status, to);
  }
  await announce(ctx, account, moved);
  if (to === 'rejected' || to === 'cancelled') await returnMilesAndStock(ctx, account, moved);
  return moved;
}
