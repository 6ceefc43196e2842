import { Span } from '@chakra-ui/react';
import { ArrowLeftRight, NotebookPen, Plus, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { EXPENSE_CATEGORIES, voucherLink } from '#shared/features/cash.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { ExpenseDialog } from './expense-dialog.tsx';
import { ManualEntryDialog } from './manual-entry-dialog.tsx';
import { TransferDialog } from './transfer-dialog.tsx';

type Voucher = RouterOutputs['vouchers']['list']['items'][number];

export const VOUCHER_KINDS = {
  expense: {
    name: 'Expense',
    title: 'Expenses',
    subtab: 'expenses',
    noun: ['expense', 'expenses'],
    about: 'Paid to',
    needs: 'finance:create',
    create: 'Record expense',
    Dialog: ExpenseDialog,
    firstUse: {
      icon: ReceiptText,
      message: 'Rent, salaries and the like. They lower profit, never commission.',
    },
  },
  transfer: {
    name: 'Transfer',
    title: 'Transfers',
    subtab: 'transfers',
    noun: ['transfer', 'transfers'],
    about: 'Accounts',
    needs: 'finance:create',
    create: 'New transfer',
    Dialog: TransferDialog,
    firstUse: { icon: ArrowLeftRight, message: 'Record one when you bank the day’s cash or empty a wallet.' },
  },
  manual: {
    name: 'Manual entry',
    title: 'Manual entries',
    subtab: 'manual-entries',
    noun: ['manual entry', 'manual entries'],
    about: 'Description',
    needs: 'finance:delete',
    create: 'New entry',
    Dialog: ManualEntryDialog,
    firstUse: { icon: NotebookPen, message: 'An accountant posts capital, drawings and corrections here.' },
  },
} as const;

export const aboutVoucher = ({ payee, fromAccount, toAccount, description }: Voucher): string =>
  toAccount ? `${fromAccount?.name} to ${toAccount.name}` : (payee ?? description ?? '');

export const voidBadge = ({ voidReason }: Voucher): ReactNode =>
  voidReason !== null && <StatusBadge tone="neutral">Void</StatusBadge>;

const amountOf = ({ amount, voidReason }: Voucher): ReactNode => (
  <Span {...(voidReason !== null && { textDecoration: 'line-through', color: 'fg.muted' })}>
    <MoneyText amount={amount} />
  </Span>
);

function VoucherList({ kind }: { kind: Voucher['kind'] }): ReactNode {
  const { noun, about, needs, firstUse, Dialog, create: label } = VOUCHER_KINDS[kind];
  const mayCreate = useCan()(needs);
  const create = useCreateAction();
  const isExpense = kind === 'expense';
  const state = useListState({
    sorts: { date: 'desc', amount: 'desc' },
    filters: isExpense ? { category: { label: 'Category', options: EXPENSE_CATEGORIES } } : undefined,
    daySpan: 'Dated',
  });
  const filter = { ...state.input, kind };
  const query = trpc.vouchers.list.useInfiniteQuery(filter, PAGED);

  return (
    <>
      <List
        noun={noun}
        state={state}
        query={query}
        exported={{ list: 'vouchers', filter }}
        href={({ id }) => voucherLink(id)}
        columns={[
          { header: 'Number', width: 128, cell: ({ number }) => number },
          {
            header: about,
            cell: (row) => (
              <>
                {aboutVoucher(row)} {voidBadge(row)}
              </>
            ),
          },
          isExpense && {
            header: 'Category',
            width: 180,
            muted: true,
            cell: ({ category }) => category && EXPENSE_CATEGORIES[category],
          },
          kind !== 'manual' && {
            header: 'Description',
            muted: true,
            secondary: true,
            cell: ({ description }) => description,
          },
          isExpense && {
            header: 'Paid from',
            width: 140,
            muted: true,
            secondary: true,
            cell: ({ fromAccount }) => fromAccount?.name,
          },
          { header: 'Date', sort: 'date', width: 120, muted: true, cell: ({ date }) => formatDay(date) },
          { header: 'Amount', sort: 'amount', align: 'end', width: 150, cell: amountOf },
        ]}
        phoneRow={(row) => ({
          title: aboutVoucher(row),
          subtitle: `${formatDay(row.date)} · ${row.number}`,
          value: amountOf(row),
          status: voidBadge(row),
        })}
        summary={
          <>
            Total <MoneyText strong amount={query.data?.pages[0]?.amount ?? 0} />
          </>
        }
        firstUse={firstUse}
        primaryAction={mayCreate && { label, icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <Dialog onClose={create.close} />}
    </>
  );
}

export const ExpenseList = (): ReactNode => <VoucherList kind="expense" />;
export const TransferList = (): ReactNode => <VoucherList kind="transfer" />;
export const ManualEntryList = (): ReactNode => <VoucherList kind="manual" />;
