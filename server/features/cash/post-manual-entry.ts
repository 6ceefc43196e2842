import type { UserContext } from '#server/platform/context.ts';
import { MANUAL_ACCOUNTS, type ManualEntryInput, sideTotal } from '#shared/features/cash.ts';
import type { Posting } from '../books/journal.ts';
import { postVoucher } from './post-voucher.ts';
import type { VoucherView } from './read-vouchers.ts';

const isManualAccount = (account: string): account is keyof typeof MANUAL_ACCOUNTS =>
  Object.hasOwn(MANUAL_ACCOUNTS, account);

export function postManualEntry(ctx: UserContext, input: ManualEntryInput): Promise<VoucherView> {
  const postings = input.lines.map(({ account, debit, credit }): Posting => ({
    ...(isManualAccount(account) ? { account } : { account: 'cash', cashAccountId: account }),
    amount: debit - credit,
  }));
  const accounts = Object.fromEntries(
    postings.flatMap(({ cashAccountId }, index) =>
      cashAccountId ? [[`lines.${index}.account`, cashAccountId]] : [],
    ),
  );
  return postVoucher(ctx, input, {
    kind: 'manual',
    amount: sideTotal(input.lines, 'debit'),
    accounts,
    postings,
  });
}
