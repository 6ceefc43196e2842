import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { QUARTERS, taxLink } from '#shared/features/tax.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Page } from '#web/ui/page.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { useTaxYear } from './tax-links.ts';

const NO_COST = <StatusBadge tone="warning">No cost</StatusBadge>;
const AMOUNT = { align: 'end', width: 140 } as const;

export function TaxSalesPage(): ReactNode {
  const year = useTaxYear();
  const state = useListState({
    sorts: { commission: 'desc', collected: 'desc', number: 'asc' },
    filters: {
      quarter: { label: 'Quarter', options: Object.fromEntries(QUARTERS.map((n) => [n, `Q${n}`])) },
      show: { label: 'Show', options: { no_cost: 'With a cost missing' } },
    },
  });
  const filter = { ...state.input, year, quarter: QUARTERS.find((n) => n === Number(state.input.quarter)) };
  const query = trpc.tax.sales.useInfiniteQuery(filter, PAGED);
  const commission = query.data?.pages[0]?.commission;

  return (
    <Page title={`Commission for tax, ${year}`} back={{ to: taxLink(year), label: 'Tax worksheet' }}>
      <List
        noun={['sale', 'sales']}
        state={state}
        query={query}
        exported={{ list: 'tax-sales', filter }}
        summary={commission !== undefined && `${formatMoney(commission)} net commission`}
        href={({ id, type }) => linkTo[type](id)}
        columns={[
          { header: 'Sale', sort: 'number', width: 136, cell: ({ number }) => number },
          { header: 'Client', cell: ({ client }) => client },
          { header: 'Check', width: 110, cell: ({ uncosted }) => uncosted && NO_COST },
          {
            header: 'Collected',
            sort: 'collected',
            ...AMOUNT,
            cell: (sale) => <MoneyText amount={sale.collected} />,
          },
          {
            header: 'On the sale',
            secondary: true,
            ...AMOUNT,
            cell: (sale) => <MoneyText amount={sale.earned} />,
          },
          {
            header: 'From suppliers',
            secondary: true,
            ...AMOUNT,
            cell: (sale) => <MoneyText amount={sale.fromSuppliers} />,
          },
          {
            header: 'Exchange',
            secondary: true,
            ...AMOUNT,
            cell: (sale) => <MoneyText amount={sale.exchange} />,
          },
          {
            header: 'Net commission',
            sort: 'commission',
            ...AMOUNT,
            cell: (sale) => <MoneyText amount={sale.commission} strong />,
          },
        ]}
        phoneRow={({ number, client, commission: amount, uncosted }) => ({
          title: client,
          subtitle: number,
          value: <MoneyText amount={amount} />,
          status: uncosted && NO_COST,
        })}
        firstUse={{ icon: Receipt, message: `No sale has earned commission in ${year}.` }}
      />
    </Page>
  );
}
