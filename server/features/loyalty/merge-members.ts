import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { searchText } from '#server/platform/search-text.ts';
import { type Account, lockAccountOf } from './account.ts';
import { catchUp } from './follow-payments.ts';
import { spendOldest } from './ledger.ts';
import { readProgramme } from './programme.ts';
import { moveTiers } from './tiers.ts';

async function settledAccountOf(ctx: Context, clientId: string): Promise<Account | null> {
  const account = await lockAccountOf(ctx, clientId);
  return account && catchUp(ctx, account);
}

async function absorb(ctx: Context, kept: Account, merged: Account): Promise<void> {
  const move = { where: { memberId: merged.id }, data: { memberId: kept.id } };
  await ctx.db.mileLot.updateMany(move);
  await ctx.db.earning.updateMany(move);
  await ctx.db.redemption.updateMany(move);
  await ctx.db.member.updateMany({
    where: { clientId: merged.clientId },
    data: { mergedIntoId: kept.id, balance: 0 },
  });
  await ctx.db.member.update({
    where: { id: kept.id },
    data: {
      balance: { increment: merged.balance },
      birthdayYear: Math.max(kept.birthdayYear, merged.birthdayYear),
      searchText: searchText(kept.searchText, merged.searchText),
      createdAt: merged.createdAt < kept.createdAt ? merged.createdAt : undefined,
    },
  });
  await spendOldest(ctx, [kept.id]);
  await moveTiers(ctx, await readProgramme(ctx), [kept], today(ctx.clock));
}

/**
 * In a merge's transaction, before the clients' other records move. No entry is touched: the closed account's stay
 * under its number, and miles keep their expiry dates.
 */
export async function mergeMembers(ctx: Context, fromClientId: string, toClientId: string): Promise<void> {
  const merged = await settledAccountOf(ctx, fromClientId);
  if (!merged) return;
  const kept = await settledAccountOf(ctx, toClientId);
  if (kept) await absorb(ctx, kept, merged);
  await ctx.db.member.updateMany({ where: { clientId: fromClientId }, data: { clientId: toClientId } });
}
