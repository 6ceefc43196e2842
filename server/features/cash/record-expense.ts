import type { UserContext } from '#server/platform/context.ts';
import type { ExpenseInput } from '#shared/features/cash.ts';
import { credit, debit } from '../books/journal.ts';
import { postVoucher } from './post-voucher.ts';
import type { VoucherView } from './read-vouchers.ts';

export function recordExpense(ctx: UserContext, input: ExpenseInput): Promise<VoucherView> {
  const { cashAccountId, amount, category, payee } = input;
  return postVoucher(ctx, input, {
    kind: 'expense',
    fromAccountId: cashAccountId,
    amount,
    category,
    payee,
    accounts: { cashAccountId },
    postings: [debit('expense', amount, {}), credit('cash', amount, { cashAccountId })],
  });
}
