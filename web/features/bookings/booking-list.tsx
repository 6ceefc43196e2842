import { Plane, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { useOwnerFilter } from '#web/features/enquiries/enquiry-labels.tsx';
import { Status, statusLabels } from '#web/features/quotes/statuses.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { BOOKING_STATUS } from './booking-labels.ts';

const VIEWS = {
  departing: 'Departing in 30 days',
  travelling: 'Travelling now',
  unconfirmed: 'Lines not confirmed',
  to_ticket: 'Waiting for tickets',
  passports: 'Travellers to check',
  visas: 'Visas to settle',
  passport_held: 'Passports to return',
  unbilled: 'Not yet invoiced',
};

export function BookingList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('crm:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc', total: 'desc' },
    filters: {
      status: { label: 'Status', options: statusLabels(BOOKING_STATUS) },
      view: { label: 'Show', options: VIEWS },
      ownerId: useOwnerFilter(),
    },
    daySpan: 'Departing',
  });
  const filter = { ...state.input, clientId };
  const query = trpc.bookings.list.useInfiniteQuery(filter, PAGED);
  const newPath = clientId ? `/bookings/new?clientId=${clientId}` : '/bookings/new';
  if (mayCreate && create.isOpen) return <Navigate replace to={newPath} />;

  return (
    <List
      noun={['booking', 'bookings']}
      state={state}
      query={query}
      exported={{ list: 'bookings', filter }}
      href={({ id }) => linkTo.booking(id)}
      columns={[
        { header: 'Number', sort: 'created', width: 120, cell: ({ number }) => number },
        { header: 'Title', cell: ({ title }) => title },
        !clientId && { header: 'Client', cell: ({ client }) => client.name },
        { header: 'Status', width: 116, cell: ({ status }) => <Status {...BOOKING_STATUS[status]} /> },
        {
          header: 'Departs',
          width: 120,
          muted: true,
          secondary: true,
          cell: ({ startDate }) => startDate && formatDay(startDate),
        },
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
      phoneRow={({ title, number, client, total, currency, status }) => ({
        title,
        subtitle: clientId ? number : `${number} · ${client.name}`,
        value: <MoneyText amount={total} currency={currency} />,
        status: <Status {...BOOKING_STATUS[status]} />,
      })}
      firstUse={{
        icon: Plane,
        message: 'A booking appears here when a client says yes to a quote. You can also start one alone.',
      }}
      primaryAction={mayCreate && { label: 'New booking', icon: Plus, to: newPath }}
    />
  );
}
