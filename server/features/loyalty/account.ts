import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';

export const ACCOUNT_INCLUDE = {
  client: { select: { id: true, name: true, ownerId: true, trashedAt: true } },
} as const;
export type Account = Prisma.MemberGetPayload<{ include: typeof ACCOUNT_INCLUDE }>;

/** Every change to miles happens under its member's lock. Accounts that were merged away meanwhile are left out. */
export async function lockAccounts(ctx: Context, ids: string[]): Promise<Account[]> {
  await lockRows(ctx.db, 'Member', ids);
  return ctx.db.member.findMany({ where: { id: { in: ids }, mergedIntoId: null }, include: ACCOUNT_INCLUDE });
}

export async function lockAccount(ctx: Context, id: string): Promise<Account> {
  await lockRows(ctx.db, 'Member', [id]);
  const account = await ctx.db.member.findUniqueOrThrow({ where: { id }, include: ACCOUNT_INCLUDE });
  return account.mergedIntoId ? lockAccount(ctx, account.mergedIntoId) : account;
}

export async function lockAccountOf(ctx: Context, clientId: string): Promise<Account | null> {
  const member = await ctx.db.member.findFirst({
    where: { clientId, mergedIntoId: null },
    select: { id: true },
  });
  return member && lockAccount(ctx, member.id);
}
