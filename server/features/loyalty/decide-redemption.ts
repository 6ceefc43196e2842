import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { can } from '#shared/permissions.ts';
import type { Account } from './account.ts';
import { moveRedemption } from './move-redemption.ts';
import { openAccount } from './open-account.ts';
import { getRedemption, OPEN_STATUSES, type RedemptionView } from './read-redemptions.ts';

/** Runs `act` in a transaction that holds the redemption's account. */
export function withRedemption(
  ctx: Context,
  id: string,
  act: (ctx: Context, account: Account) => Promise<unknown>,
): Promise<RedemptionView> {
  return inTransaction(ctx, async (ctx) => {
    const { memberId } = await getRedemption(ctx, id);
    await act(ctx, await openAccount(ctx, memberId));
    return getRedemption(ctx, id);
  });
}

export function approveRedemption(ctx: Context, id: string): Promise<RedemptionView> {
  return withRedemption(ctx, id, async (ctx, account) => {
    await moveRedemption(ctx, account, id, { from: ['pending_approval'], to: 'approved' });
    // Its miles are already off the balance.
    if (account.balance < 0)
      throw new AppError('MILES_OVERDRAWN', {
        name: account.client.name,
        short: formatMiles(-account.balance),
      });
  });
}

export function rejectRedemption(ctx: Context, { id, reason }: WithReason): Promise<RedemptionView> {
  return withRedemption(ctx, id, (ctx, account) =>
    moveRedemption(ctx, account, id, { from: ['pending_approval'], to: 'rejected', reason }),
  );
}

/** Whoever may request may withdraw a request. Undoing an approval takes an approver. */
export function cancelRedemption(ctx: Context, { id, reason }: WithReason): Promise<RedemptionView> {
  return withRedemption(ctx, id, (ctx, account) => {
    const from = can(ctx.actor, 'marketing:edit') ? OPEN_STATUSES : ['pending_approval' as const];
    return moveRedemption(ctx, account, id, { from, to: 'cancelled', reason });
  });
}
