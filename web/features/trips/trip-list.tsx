import { Plus, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { daysBetween, formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { useOwnerFilter } from '#web/features/enquiries/enquiry-labels.tsx';
import { Status, statusLabels } from '#web/features/quotes/statuses.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { NewTripDialog } from './new-trip-dialog.tsx';
import { TRIP_STATUS } from './trip-labels.ts';

export function TripList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('operations:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc', start: 'asc', name: 'asc' },
    filters: {
      status: { label: 'Status', options: statusLabels(TRIP_STATUS) },
      when: { label: 'When', options: { upcoming: 'Upcoming', now: 'Now', past: 'Past' } },
      ownerId: useOwnerFilter(),
    },
  });
  const filter = { ...state.input, clientId };
  const query = trpc.trips.list.useInfiniteQuery(filter, PAGED);

  return (
    <>
      <List
        noun={['trip', 'trips']}
        state={state}
        query={query}
        exported={{ list: 'trips', filter }}
        href={({ id }) => linkTo.trip(id)}
        columns={[
          { header: 'Number', sort: 'created', width: 130, cell: ({ number }) => number },
          { header: 'Name', sort: 'name', cell: ({ name }) => name },
          { header: 'Destination', cell: ({ destination }) => destination },
          { header: 'Status', width: 116, cell: ({ status }) => <Status {...TRIP_STATUS[status]} /> },
          { header: 'Starts', sort: 'start', width: 116, cell: ({ startDate }) => formatDay(startDate) },
          {
            header: 'Days',
            align: 'end',
            width: 64,
            muted: true,
            secondary: true,
            cell: ({ startDate, endDate }) => daysBetween(startDate, endDate) + 1,
          },
          !clientId && { header: 'Client', width: 190, secondary: true, cell: ({ client }) => client?.name },
          { header: 'Description', muted: true, secondary: true, cell: ({ description }) => description },
        ]}
        phoneRow={(trip) => ({
          title: trip.name,
          subtitle: [(!clientId && trip.client?.name) || trip.destination, formatDay(trip.startDate)]
            .filter(Boolean)
            .join(' · '),
          status: <Status {...TRIP_STATUS[trip.status]} />,
        })}
        firstUse={{
          icon: Route,
          message: 'Plan a trip day by day, from a booking, a package or pasted flights.',
        }}
        primaryAction={mayCreate && { label: 'New trip', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <NewTripDialog preset={{ clientId }} onClose={create.close} />}
    </>
  );
}
