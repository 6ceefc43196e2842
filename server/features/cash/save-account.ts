import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { CashAccount, PaymentMethod } from '#server/platform/generated/client.ts';
import {
  type CreateAccountInput,
  MAX_ACCOUNTS,
  METHODS,
  type UpdateAccountInput,
} from '#shared/features/cash.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { fold } from '#shared/text.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { type AccountView, getAccount } from './read-accounts.ts';

export const ACCOUNTS_LOCK = 'cash accounts';

/** Checks the name against the other accounts and takes the methods from them, so that each lands in one place. */
async function makeRoom(
  ctx: Context,
  others: CashAccount[],
  name: string,
  methods: PaymentMethod[],
): Promise<{ name: string; methods: PaymentMethod[] }> {
  const namesake = others.find((other) => fold(other.name) === fold(name));
  if (namesake) throw new AppError('ACCOUNT_NAME_TAKEN', { name: namesake.name }, 'name');
  for (const other of others) {
    const kept = other.methods.filter((method) => !methods.includes(method));
    if (kept.length === other.methods.length) continue;
    await ctx.db.cashAccount.update({
      where: { id: other.id },
      data: { methods: kept, version: { increment: 1 } },
    });
  }
  return { name, methods: METHODS.filter((method) => methods.includes(method)) };
}

export function createAccount(ctx: Context, { name, methods }: CreateAccountInput): Promise<AccountView> {
  return changingBooks(ctx, ACCOUNTS_LOCK, async (ctx) => {
    const others = await ctx.db.cashAccount.findMany();
    if (others.length >= MAX_ACCOUNTS) throw new AppError('TOO_MANY_ACCOUNTS', { limit: MAX_ACCOUNTS });
    const data = await makeRoom(ctx, others, name, methods);
    const account = await ctx.db.cashAccount.create({ data });
    await recordEvent(ctx, 'cash_account.created', account, data);
    return getAccount(ctx, account.id);
  });
}

export function updateAccount(ctx: Context, input: UpdateAccountInput): Promise<AccountView> {
  const { id, version, name } = input;
  return changingBooks(ctx, ACCOUNTS_LOCK, async (ctx) => {
    const before = found(await ctx.db.cashAccount.findUnique({ where: { id } }), 'account');
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'account' });
    const { methods = before.methods } = input;
    if (before.retired && methods.length > 0) throw new AppError('ACCOUNT_RETIRED', { name: before.name });
    const dropped = before.methods.find((method) => !methods.includes(method));
    if (dropped) throw new AppError('METHOD_NEEDS_ACCOUNT', { method: METHOD_LABELS[dropped] });

    const others = await ctx.db.cashAccount.findMany({ where: { id: { not: id } } });
    const data = await makeRoom(ctx, others, name, methods);
    await ctx.db.cashAccount.update({ where: { id }, data: { ...data, version: { increment: 1 } } });
    await recordEvent(ctx, 'cash_account.updated', before, changesBetween(before, data));
    return getAccount(ctx, id);
  });
}
