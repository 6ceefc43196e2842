import { Text } from '@chakra-ui/react';
import { Banknote, HandCoins } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { payablePath, type SupplierPaymentKind } from '#shared/features/payables.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { BulkAction } from '#web/ui/list/bulk-bar.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import {
  ClaimStatus,
  dayText,
  type Line,
  LineStatus,
  NO_SUPPLIER,
  saleNumber,
  SETTLE_LABELS,
} from './labels.tsx';
import { SettleDialog, type Settlement } from './settle-dialog.tsx';
import { useSupplierFilter } from './use-supplier-filter.ts';

const SIDES = {
  payable: {
    noun: ['payable', 'payables'],
    kinds: ['payment'],
    Status: LineStatus,
    firstUse: {
      icon: Banknote,
      message: 'What you owe suppliers appears here as soon as a line with a cost is sold.',
    },
  },
  claim: {
    noun: ['amount due', 'amounts due'],
    kinds: ['commission', 'refund'],
    Status: ClaimStatus,
    firstUse: { icon: HandCoins, message: 'Commissions and refunds that suppliers owe you appear here.' },
  },
} as const;

function settlementOf(kind: SupplierPaymentKind, rows: Line[]): Settlement {
  const [first, ...rest] = rows.filter(({ unsettled }) => unsettled[kind] > 0);
  if (!first) throw new Error(`None of those lines has a ${kind} due.`);
  if (
    rest.some(({ supplier, currency }) => supplier?.id !== first.supplier?.id || currency !== first.currency)
  ) {
    throw new Error('Choose lines of one supplier, in one currency.');
  }
  return { kind, chosen: [first, ...rest] };
}

function claimKind({ unsettled: { refund, commission } }: Line): string {
  if (refund > 0 && commission > 0) return 'Both';
  return refund > 0 ? 'Refund' : 'Commission';
}

function OpenLines({ side }: { side: keyof typeof SIDES }): ReactNode {
  const { noun, kinds, Status, firstUse } = SIDES[side];
  const maySettle = useCan()('finance:create');
  const [settlement, setSettlement] = useState<Settlement>();
  const state = useListState({
    sorts: { due: 'asc' },
    filters: {
      view: { label: 'Due', options: { due: 'Within 7 days, or late', overdue: 'Overdue' } },
      supplierId: useSupplierFilter(),
    },
  });
  const { view, search, supplierId } = state.input;
  const filter = { ...state.input, side };
  const query = trpc.payables.list.useInfiniteQuery(filter, PAGED);
  const total = trpc.payables.total.useQuery({ side, view, search, supplierId }).data;

  const name = ({ supplier }: Line): string => supplier?.name ?? NO_SUPPLIER;
  const due = (line: Line): string | null => dayText(side === 'payable' ? line.dueDate : line.claimDueDate);
  const owed = ({ unsettled: { payment, refund, commission }, currency }: Line): ReactNode => (
    <MoneyText amount={side === 'payable' ? payment : refund + commission} currency={currency} />
  );
  const settle = (kind: SupplierPaymentKind): BulkAction<Line> => ({
    label: SETTLE_LABELS[kind],
    icon: firstUse.icon,
    run: (rows) => Promise.resolve().then(() => setSettlement(settlementOf(kind, rows))),
  });

  return (
    <>
      <List
        noun={noun}
        state={state}
        query={query}
        exported={{ list: 'payables', filter }}
        href={(line) => payablePath(line.id)}
        columns={[
          { header: 'Supplier', cell: name },
          { header: 'For', cell: ({ description }) => description },
          { header: 'Client', width: 150, secondary: true, cell: ({ client }) => client?.name },
          { header: 'Sale', width: 112, muted: true, cell: saleNumber },
          side === 'claim'
            ? { header: 'Kind', width: 120, muted: true, cell: claimKind }
            : {
                header: 'Invoiced',
                width: 76,
                muted: true,
                secondary: true,
                cell: ({ invoice, opening }) => !opening && (invoice ? 'Yes' : 'Not yet'),
              },
          { header: 'Status', width: 116, cell: (line) => <Status line={line} /> },
          { header: 'Due', sort: 'due', width: 112, muted: true, cell: due },
          { header: 'Owed', align: 'end', width: 136, cell: owed },
        ]}
        phoneRow={(line) => ({
          title: name(line),
          subtitle: `${due(line)} · ${line.description}`,
          value: owed(line),
          status: <Status line={line} />,
        })}
        bulkActions={maySettle ? kinds.map(settle) : []}
        summary={
          total && (
            <Text color="fg" fontWeight="medium">
              Total {formatMoney(total.baseAmount)}
            </Text>
          )
        }
        firstUse={firstUse}
      />
      {settlement && <SettleDialog {...settlement} onClose={() => setSettlement(undefined)} />}
    </>
  );
}

export const PayableList = (): ReactNode => <OpenLines side="payable" />;
export const ClaimList = (): ReactNode => <OpenLines side="claim" />;
