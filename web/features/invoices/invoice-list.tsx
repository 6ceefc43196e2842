import { Plus, Receipt, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { statusLabels } from '#web/features/quotes/statuses.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { INVOICE_STATUS, InvoiceStatus, nextDueDay } from './invoice-labels.tsx';

export function InvoiceList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('finance:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc', due: 'asc', total: 'desc' },
    filters: { status: { label: 'Status', options: statusLabels(INVOICE_STATUS) } },
    daySpan: 'Issued',
  });
  const filter = { ...state.input, clientId };
  const query = trpc.invoices.list.useInfiniteQuery(filter, PAGED);
  const newPath = clientId ? `/invoices/new?clientId=${clientId}` : '/invoices/new';
  if (mayCreate && create.isOpen) return <Navigate replace to={newPath} />;

  return (
    <List
      noun={['invoice', 'invoices']}
      state={state}
      query={query}
      exported={{ list: 'invoices', filter }}
      href={({ id }) => linkTo.invoice(id)}
      columns={[
        { header: 'Number', sort: 'created', width: 124, cell: ({ number }) => number },
        !clientId && { header: 'Client', cell: ({ client }) => client.name },
        { header: 'Status', width: 136, cell: (invoice) => <InvoiceStatus invoice={invoice} /> },
        {
          header: 'Booking',
          width: 120,
          muted: true,
          secondary: true,
          cell: ({ booking }) => booking?.number,
        },
        {
          header: 'Issued',
          width: 120,
          muted: true,
          secondary: true,
          cell: ({ issueDate }) => issueDate && formatDay(issueDate),
        },
        { header: 'Due', sort: 'due', width: 120, muted: true, cell: nextDueDay },
        {
          header: 'Total',
          sort: 'total',
          align: 'end',
          width: 140,
          cell: ({ total, currency }) => <MoneyText amount={total} currency={currency} />,
        },
        {
          header: 'Balance',
          align: 'end',
          width: 140,
          cell: ({ balance, currency }) => <MoneyText amount={balance} currency={currency} />,
        },
      ]}
      phoneRow={(invoice) => ({
        title: clientId ? invoice.number : invoice.client.name,
        subtitle: `${clientId ? 'Due' : `${invoice.number} · due`} ${nextDueDay(invoice)}`,
        value:
          invoice.balance > 0 && invoice.balance < invoice.total ? (
            <span>
              <MoneyText amount={invoice.balance} currency={invoice.currency} /> left
            </span>
          ) : (
            <MoneyText amount={invoice.total} currency={invoice.currency} />
          ),
        status: <InvoiceStatus invoice={invoice} />,
      })}
      firstUse={{
        icon: Receipt,
        message: mayCreate
          ? 'Open a booking to invoice it, or write an invoice from scratch.'
          : 'Invoices appear here once bookings are billed.',
      }}
      actions={[
        clientId && { label: 'Statement', icon: ScrollText, to: `${linkTo.client(clientId)}/statement` },
      ]}
      primaryAction={mayCreate && { label: 'New invoice', icon: Plus, to: newPath }}
    />
  );
}
