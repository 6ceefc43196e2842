import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Account, ExpenseCategory, VoucherKind } from '#server/platform/generated/client.ts';
import { readPage, type Sort } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan } from '#shared/days.ts';
import type { ListVouchersInput } from '#shared/features/cash.ts';
import type { Page } from '#shared/lists.ts';
import { fullName } from '#shared/text.ts';

interface Named {
  id: string;
  name: string;
}

interface VoucherSummary {
  id: string;
  kind: VoucherKind;
  number: string;
  date: Day;
  amount: Minor;
  fee: Minor;
  fromAccount: Named | null;
  toAccount: Named | null;
  category: ExpenseCategory | null;
  payee: string | null;
  description: string | null;
  hasReceipt: boolean;
  voidReason: string | null;
}

export interface VoucherView extends VoucherSummary {
  recordedBy: string;
  /** Later than its date when that month was closed. */
  postedOn: Day;
  lines: { account: Account; cashAccount: Named | null; amount: Minor }[];
}

const NAME = { select: { id: true, name: true } };
const ACCOUNTS = { fromAccount: NAME, toAccount: NAME };

const SORTS: Record<ListVouchersInput['sort'], Sort<'date' | 'amount'>> = {
  date: { field: 'date', type: 'time', order: 'desc' },
  amount: { field: 'amount', type: 'number', order: 'desc' },
};

function voucherSummary(row: Prisma.VoucherGetPayload<{ include: typeof ACCOUNTS }>): VoucherSummary {
  const { id, kind, number, fromAccount, toAccount, category, payee, description, voidReason } = row;
  return {
    id,
    kind,
    number,
    date: dateToDay(row.date),
    amount: Number(row.amount),
    fee: Number(row.fee),
    fromAccount,
    toAccount,
    category,
    payee,
    description,
    hasReceipt: row.receiptId !== null,
    voidReason,
  };
}

export async function getVoucher(ctx: Context, id: string): Promise<VoucherView> {
  const row = await ctx.db.voucher.findUnique({ where: { id }, include: { ...ACCOUNTS, recordedBy: true } });
  const voucher = found(row, 'entry');
  const { day, lines } = await ctx.db.journalEntry.findFirstOrThrow({
    where: { sourceId: id, reversesId: null },
    include: {
      lines: { select: { account: true, amount: true, cashAccount: NAME }, orderBy: { id: 'asc' } },
    },
  });
  return {
    ...voucherSummary(voucher),
    recordedBy: fullName(voucher.recordedBy),
    postedOn: dateToDay(day),
    lines: lines.map((line) => ({ ...line, amount: Number(line.amount) })),
  };
}

/** `amount` totals every match that is not void. */
export async function listVouchers(
  ctx: Context,
  input: ListVouchersInput,
): Promise<Page<VoucherSummary> & { amount: Minor }> {
  const { kind, category } = input;
  const where: Prisma.VoucherWhereInput[] = [
    { kind, category, date: daySpan(input) },
    ...searchWords(input.search).map((searchText) => ({ searchText })),
  ];
  const page = await readPage(input, {
    sort: SORTS[input.sort],
    where,
    find: (query) => ctx.db.voucher.findMany({ ...query, include: ACCOUNTS }),
    count: (query) => ctx.db.voucher.count(query),
    view: voucherSummary,
  });
  const { _sum } = await ctx.db.voucher.aggregate({
    where: { AND: where, voidReason: null },
    _sum: { amount: true },
  });
  return { ...page, amount: Number(_sum.amount) };
}
