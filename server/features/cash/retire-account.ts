import type { Context } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { plural } from '#shared/text.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { type AccountView, getAccount } from './read-accounts.ts';
import { ACCOUNTS_LOCK } from './save-account.ts';

async function obstacleTo(ctx: Context, { id, balance, methods }: AccountView): Promise<string | undefined> {
  if (balance !== 0) return `its balance is ${formatMoney(balance)}, so bring it to zero with a transfer`;
  if (methods.length > 0)
    return `payments land in it, so give ${methods.map((method) => METHOD_LABELS[method]).join(', ')} to another account`;
  const waiting = await ctx.db.payment.count({
    where: { cashAccountId: id, status: 'awaiting_verification' },
  });
  return waiting > 0 ? `verify or reject the ${plural(waiting, 'payment')} on the way to it` : undefined;
}

export function retireAccount(ctx: Context, id: string): Promise<void> {
  return changingBooks(ctx, ACCOUNTS_LOCK, async (ctx) => {
    // Stronger than `lockRows`: it waits for every act that is posting to the account.
    await ctx.db.$executeRaw`SELECT 1 FROM "CashAccount" WHERE id = ${id}::uuid FOR UPDATE`;
    const account = await getAccount(ctx, id);
    if (account.retired) throw wrongState('account', 'retired', 'retired again');
    const obstacle = await obstacleTo(ctx, account);
    if (obstacle) throw new AppError('ACCOUNT_IN_USE', { name: account.name, obstacle });
    await ctx.db.cashAccount.update({ where: { id }, data: { retired: true, version: { increment: 1 } } });
    await recordEvent(ctx, 'cash_account.retired', account, { name: account.name });
  });
}

export function restoreAccount(ctx: Context, id: string): Promise<void> {
  return changingBooks(ctx, ACCOUNTS_LOCK, async (ctx) => {
    const account = await getAccount(ctx, id);
    if (!account.retired) throw wrongState('account', 'in use', 'brought back');
    await ctx.db.cashAccount.update({ where: { id }, data: { retired: false, version: { increment: 1 } } });
    await recordEvent(ctx, 'cash_account.restored', account, { name: account.name });
  });
}
