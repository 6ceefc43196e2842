import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { CashAccount } from '#server/platform/generated/client.ts';

/** An account that money may move through. In a transaction, it cannot be retired before the commit. */
export async function requireOpenAccount(ctx: Context, id: string, field: string): Promise<CashAccount> {
  await ctx.db.$executeRaw`SELECT 1 FROM "CashAccount" WHERE id = ${id}::uuid FOR KEY SHARE`;
  const account = found(await ctx.db.cashAccount.findUnique({ where: { id } }), 'account', field);
  if (account.retired) throw new AppError('ACCOUNT_RETIRED', { name: account.name }, field);
  return account;
}
