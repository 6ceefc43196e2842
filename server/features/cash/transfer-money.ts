import type { UserContext } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { TransferInput } from '#shared/features/cash.ts';
import { credit, debit } from '../books/journal.ts';
import { postVoucher } from './post-voucher.ts';
import type { VoucherView } from './read-vouchers.ts';

export function transferMoney(ctx: UserContext, input: TransferInput): Promise<VoucherView> {
  const { fromAccountId, toAccountId, amount, fee } = input;
  if (fromAccountId === toAccountId) throw invalidField('toAccountId', 'Choose a different account');
  const accounts = { fromAccountId, toAccountId };
  return postVoucher(ctx, input, {
    kind: 'transfer',
    ...accounts,
    amount,
    fee,
    accounts,
    postings: [
      debit('cash', amount, { cashAccountId: toAccountId }),
      debit('fees', fee, {}),
      credit('cash', amount + fee, { cashAccountId: fromAccountId }),
    ],
  });
}
