import { randomUUID } from 'node:crypto';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { BASE_CURRENCY } from '#shared/currency.ts';
import type { OpenAccountInput } from '#shared/features/opening.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { bringForward } from './bring-forward.ts';
import type { OpeningView } from './read-opening.ts';

export function openAccount(ctx: UserContext, input: OpenAccountInput): Promise<OpeningView> {
  const { cashAccountId, amount } = input;
  return bringForward(ctx, input, async (ctx, eve) => {
    const { name } = await requireOpenAccount(ctx, cashAccountId, 'cashAccountId');
    if (await ctx.db.openingBalance.findFirst({ where: { cashAccountId, takenBackAt: null } }))
      throw new AppError('ACCOUNT_ALREADY_OPENED', { name }, 'cashAccountId');

    const id = randomUUID();
    await postEntry(ctx, {
      kind: 'opening',
      day: eve,
      sourceId: id,
      postings: [debit('cash', amount, { cashAccountId }), credit('owner_equity', amount, {})],
    });
    return { id, kind: 'account', cashAccountId, amount, currency: BASE_CURRENCY, baseAmount: amount };
  });
}
