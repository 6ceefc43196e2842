import { Box } from '@chakra-ui/react';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { SUPPLIER_PAYMENT_KINDS, supplierPaymentPath } from '#shared/features/payables.ts';
import { trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { NO_SUPPLIER, type PaymentRow, PaymentStatus } from './labels.tsx';
import { useSupplierFilter } from './use-supplier-filter.ts';

const name = ({ supplier }: PaymentRow): string => supplier?.name ?? NO_SUPPLIER;
const kind = (payment: PaymentRow): string => SUPPLIER_PAYMENT_KINDS[payment.kind];
const date = (payment: PaymentRow): string => formatDay(payment.date);
const status = (payment: PaymentRow): ReactNode => <PaymentStatus payment={payment} />;
const money = ({ amount, currency }: PaymentRow): ReactNode => (
  <MoneyText amount={amount} currency={currency} />
);

export function SupplierPaymentList(): ReactNode {
  const state = useListState({
    sorts: { date: 'desc', amount: 'desc' },
    filters: {
      kind: { label: 'Kind', options: SUPPLIER_PAYMENT_KINDS },
      view: { label: 'Show', options: { awaiting_2307: 'Needs Form 2307', void: 'Void' } },
      supplierId: useSupplierFilter(),
    },
    daySpan: 'Paid',
  });
  const query = trpc.supplierPayments.list.useInfiniteQuery(state.input, PAGED);
  return (
    <List
      noun={['supplier payment', 'supplier payments']}
      state={state}
      query={query}
      exported={{ list: 'supplier-payments', filter: state.input }}
      href={({ id }) => supplierPaymentPath(id)}
      columns={[
        { header: 'Number', width: 120, cell: ({ number }) => number },
        { header: 'Supplier', cell: name },
        { header: 'Kind', width: 120, muted: true, cell: kind },
        { header: 'Status', width: 150, cell: status },
        { header: 'Reference', muted: true, secondary: true, cell: ({ reference }) => reference },
        { header: 'Date', sort: 'date', width: 120, muted: true, cell: date },
        { header: 'Amount', sort: 'amount', align: 'end', width: 150, cell: money },
      ]}
      phoneRow={(payment) => ({
        title: name(payment),
        subtitle: `${date(payment)} · ${kind(payment)}`,
        value: money(payment),
        status: status(payment),
      })}
      firstUse={{ icon: Banknote, message: 'Pay a supplier from Payables, and the payment appears here.' }}
    />
  );
}

/** The latest payments of one supplier or one line. */
export function RecentPayments(filter: {
  supplierId?: string;
  saleLineId?: string;
  limit: number;
}): ReactNode {
  const query = trpc.supplierPayments.list.useQuery(filter);
  return (
    <Loaded query={query} skeleton={null}>
      {({ items }) =>
        items.length > 0 && (
          <Section title="Payments and receipts">
            <SimpleTable
              label="Payments and receipts"
              rows={items}
              columns={[
                {
                  header: 'Number',
                  cell: ({ id, number }) => (
                    <Box whiteSpace="nowrap">
                      <TextLink to={supplierPaymentPath(id)}>{number}</TextLink>
                    </Box>
                  ),
                },
                { header: 'Kind', hideOnPhone: true, cell: kind },
                { header: 'Status', cell: status },
                { header: 'Date', hideOnPhone: true, cell: date },
                { header: filter.saleLineId ? 'All its lines' : 'Amount', align: 'end', cell: money },
              ]}
            />
          </Section>
        )
      }
    </Loaded>
  );
}
