import type { Context } from '#server/platform/context.ts';
import type { PaymentMethod } from '#server/platform/generated/client.ts';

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
