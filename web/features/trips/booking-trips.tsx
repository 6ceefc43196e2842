import { Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { linkTo } from '#shared/links.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { Status } from '#web/features/quotes/statuses.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { DatesApart, isOutside } from './dates-apart.tsx';
import { NewTripDialog } from './new-trip-dialog.tsx';
import { TRIP_STATUS } from './trip-labels.ts';

/** Says so when a trip has moved and left its booking behind. */
export function TripsApart({ booking }: { booking: Booking }): ReactNode {
  const enabled = useCan()('operations:view');
  const { data } = trpc.trips.list.useQuery({ bookingId: booking.id, sort: 'start' }, { enabled });
  const trip = data?.items.find((each) => each.status !== 'cancelled' && isOutside(each, booking));
  return trip && <DatesApart trip={trip} booking={booking} />;
}

export function BookingTrips({ bookingId, isClosed }: { bookingId: string; isClosed?: boolean }): ReactNode {
  const can = useCan();
  const [isPlanning, setPlanning] = useState(false);
  const query = trpc.trips.list.useQuery({ bookingId, sort: 'start' }, { enabled: can('operations:view') });
  if (!can('operations:view')) return null;

  const plan = { label: 'Plan a trip', icon: Plus, run: () => setPlanning(true) };
  return (
    <Section
      title="Trips"
      actions={can('operations:create') && !isClosed && <ActionButton action={plan} size="xs" />}
    >
      <Loaded query={query} skeleton={<LoadingState rows={1} />}>
        {({ items }) =>
          items.length === 0 ? (
            <Text color="fg.muted">No itinerary yet. A trip starts with this booking’s dates and lines.</Text>
          ) : (
            <SimpleTable
              label="Trips"
              rows={items}
              columns={[
                { header: 'Trip', cell: ({ id, name }) => <TextLink to={linkTo.trip(id)}>{name}</TextLink> },
                { header: 'Number', hideOnPhone: true, cell: ({ number }) => number },
                { header: 'Dates', hideOnPhone: true, cell: formatDates },
                { header: 'Status', align: 'end', cell: ({ status }) => <Status {...TRIP_STATUS[status]} /> },
              ]}
            />
          )
        }
      </Loaded>
      {isPlanning && <NewTripDialog preset={{ bookingId }} onClose={() => setPlanning(false)} />}
    </Section>
  );
}
