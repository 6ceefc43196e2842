import { FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { useOwnerFilter } from '../enquiries/enquiry-labels.tsx';
import { newQuotePath, QUOTE_STATUS } from './quote-labels.ts';
import { Status, statusLabels } from './statuses.tsx';

export function QuoteList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('crm:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc', total: 'desc' },
    filters: {
      status: {
        label: 'Status',
        options: { open: 'Open', expiring: 'Expiring in 3 days', ...statusLabels(QUOTE_STATUS) },
      },
      ownerId: useOwnerFilter(),
    },
  });
  const filter = { ...state.input, clientId };
  const query = trpc.quotes.list.useInfiniteQuery(filter, PAGED);
  if (mayCreate && create.isOpen) return <Navigate replace to={newQuotePath(clientId)} />;

  return (
    <List
      noun={['quote', 'quotes']}
      state={state}
      query={query}
      exported={{ list: 'quotes', filter }}
      href={({ id }) => linkTo.quote(id)}
      columns={[
        { header: 'Number', width: 120, cell: ({ number }) => number },
        { header: 'Title', cell: ({ title }) => title },
        !clientId && { header: 'Client', cell: ({ client }) => client.name },
        { header: 'Status', width: 110, cell: ({ status }) => <Status {...QUOTE_STATUS[status]} /> },
        {
          header: 'Valid until',
          width: 120,
          muted: true,
          secondary: true,
          cell: ({ validUntil }) => validUntil && formatDay(validUntil),
        },
        {
          header: 'Created',
          sort: 'created',
          width: 120,
          muted: true,
          secondary: true,
          cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
        },
        {
          header: 'Total',
          sort: 'total',
          align: 'end',
          width: 150,
          cell: ({ total, currency }) => <MoneyText amount={total} currency={currency} />,
        },
      ]}
      phoneRow={({ title, number, client, total, currency, status }) => ({
        title,
        subtitle: clientId ? number : `${number} · ${client.name}`,
        value: <MoneyText amount={total} currency={currency} />,
        status: <Status {...QUOTE_STATUS[status]} />,
      })}
      firstUse={{
        icon: FileText,
        message: mayCreate
          ? 'Price a trip for a client. When they say yes, it becomes a booking.'
          : 'Quotes appear here once the team writes them.',
      }}
      primaryAction={mayCreate && { label: 'New quote', icon: Plus, to: newQuotePath(clientId) }}
    />
  );
}
