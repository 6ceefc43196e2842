import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { PaymentMethod } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { type Day, daySpan } from '#shared/days.ts';

interface AccountChoice {
  id: string;
  name: string;
  methods: PaymentMethod[];
}

/** For pickers: the accounts in use, with no balance. */
export function listAccounts(ctx: Context): Promise<AccountChoice[]> {
  return ctx.db.cashAccount.findMany({
    where: { retired: false },
    select: { id: true, name: true, methods: true },
    orderBy: { id: 'asc' },
  });
}

export interface AccountView extends AccountChoice {
  retired: boolean;
  version: number;
  balance: Minor;
}

/** The balance of each account that has a line among these, by its id. */
export async function cashTotals(
  ctx: Context,
  where: Prisma.JournalLineWhereInput,
): Promise<Map<string | null, Minor>> {
  const groups = await ctx.db.journalLine.groupBy({
    by: ['cashAccountId'],
    where: { ...where, account: 'cash' },
    _sum: { amount: true },
  });
  return new Map(groups.map(({ cashAccountId, _sum }) => [cashAccountId, Number(_sum.amount)]));
}

/** Every account, with its balance now or at the end of a day. The retired come last. */
export async function accountBalances(
  ctx: Context,
  { id, to }: { id?: string; to?: Day } = {},
): Promise<AccountView[]> {
  const accounts = await ctx.db.cashAccount.findMany({
    where: { id },
    select: { id: true, name: true, methods: true, retired: true, version: true },
    orderBy: [{ retired: 'asc' }, { id: 'asc' }],
  });
  const balances = await cashTotals(ctx, { cashAccountId: id, day: daySpan({ to }) });
  return accounts.map((account) => ({ ...account, balance: balances.get(account.id) ?? 0 }));
}

export async function getAccount(ctx: Context, id: string): Promise<AccountView> {
  const [account] = await accountBalances(ctx, { id });
  return found(account, 'account');
}
