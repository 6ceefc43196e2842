import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { Reward } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import type { Minor } from '#shared/currency.ts';
import type { RewardFields, UpdateRewardInput } from '#shared/features/loyalty.ts';

const MAX_REWARDS = 200;

export interface RewardView extends Omit<Reward, 'value' | 'searchText' | 'createdAt'> {
  value: Minor | null;
}

function rewardView({ id, name, description, miles, stock, value, offered, version }: Reward): RewardView {
  return {
    id,
    name,
    description,
    miles,
    stock,
    offered,
    version,
    value: value === null ? null : Number(value),
  };
}

export async function listRewards(ctx: Context): Promise<RewardView[]> {
  const rewards = await ctx.db.reward.findMany({
    orderBy: [{ offered: 'desc' }, { miles: 'asc' }, { searchText: 'asc' }],
  });
  return rewards.map(rewardView);
}

export async function lockReward(ctx: Context, id: string, field?: string): Promise<RewardView> {
  await lockRows(ctx.db, 'Reward', [id]);
  return rewardView(found(await ctx.db.reward.findUnique({ where: { id } }), 'reward', field));
}

/** It moves the version on, so that an edit begun earlier cannot put back stock that has gone since. */
export async function changeStock(ctx: Context, id: string, by: number): Promise<void> {
  await ctx.db.reward.updateMany({
    where: { id, stock: { not: null } },
    data: { stock: { increment: by }, version: { increment: 1 } },
  });
}

export function createReward(ctx: Context, fields: RewardFields): Promise<RewardView> {
  return inTransaction(ctx, async (ctx) => {
    if ((await ctx.db.reward.count()) >= MAX_REWARDS)
      throw new AppError('TOO_MANY_REWARDS', { limit: MAX_REWARDS });
    const reward = await ctx.db.reward.create({
      data: { ...fields, searchText: searchText(fields.name), createdAt: ctx.clock.now() },
    });
    await recordEvent(ctx, 'reward.created', reward, { name: reward.name });
    return rewardView(reward);
  });
}

export function updateReward(
  ctx: Context,
  { id, version, ...fields }: UpdateRewardInput,
): Promise<RewardView> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockReward(ctx, id);
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'reward' });
    const reward = await ctx.db.reward.update({
      where: { id, version },
      data: { ...fields, searchText: searchText(fields.name ?? before.name), version: { increment: 1 } },
    });
    await recordEvent(ctx, 'reward.updated', reward, {
      name: reward.name,
      changes: changesBetween(before, fields),
    });
    return rewardView(reward);
  });
}
