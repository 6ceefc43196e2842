import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { type Booking, BOOKING_STATUS, isOpen, travelling } from '#web/features/bookings/booking-labels.ts';
import { BookingTravellers } from '#web/features/bookings/booking-travellers.tsx';
import { BookingWarnings } from '#web/features/bookings/booking-warnings.tsx';
import { Reservations } from '#web/features/bookings/reservations.tsx';
import { useBookingActions } from '#web/features/bookings/use-booking-actions.tsx';
import { BookingChanges } from '#web/features/cancellation/booking-changes.tsx';
import { useChangeActions } from '#web/features/cancellation/use-change-actions.tsx';
import { BookingDocuments } from '#web/features/documents/booking-documents.tsx';
import { SaleMoney } from '#web/features/payables/sale-pages.tsx';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { LinesTable } from '#web/features/quotes/lines-table.tsx';
import {
  clientFact,
  neighbourFact,
  rateFact,
  RecordActivity,
  travelFacts,
} from '#web/features/quotes/record-parts.tsx';
import { SaleContracts } from '#web/features/quotes/sale-contracts.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import { TaskPanel } from '#web/features/tasks/task-panel.tsx';
import { BookingTrips, TripsApart } from '#web/features/trips/booking-trips.tsx';
import { present } from '#web/ui/action.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AtAGlance } from './at-a-glance.tsx';
import { useBilling } from './use-billing.tsx';

function BookingRecord({ booking }: { booking: Booking }): ReactNode {
  const { id: bookingId, clientId, status } = booking;
  const can = useCan();
  const own = useBookingActions(booking);
  const billing = useBilling(booking);
  const changes = useChangeActions(booking);
  const [primary, secondary, ...rest] = present([billing.nextStep, own.confirm, own.edit]);
  const lines = booking.lines.map((line) =>
    line.status === 'cancelled' ? { ...line, description: `${line.description} (cancelled)` } : line,
  );

  const overview = (
    <Stack gap="6">
      <AtAGlance booking={booking} />
      <Reservations booking={booking} onUpdate={own.updateLine} moreActions={changes.lineActions} />
      <BookingTrips bookingId={bookingId} isClosed={!isOpen(booking)} />
    </Stack>
  );
  const money = (
    <Stack gap="6">
      <LinesTable document={{ ...booking, lines }} balance={booking.balance} />
      <InstalmentsTable instalments={booking.instalments} currency={booking.currency} />
      {billing.records}
      {can('finance:view') && <SaleMoney sale={{ bookingId }} />}
    </Stack>
  );
  const documents = (
    <Stack gap="6">
      <SaleContracts bookingId={bookingId} />
      <BookingDocuments clientId={clientId} bookingId={bookingId} />
    </Stack>
  );

  return (
    <>
      <RecordPage
        back={{ to: '/bookings', label: 'Bookings' }}
        title={booking.title}
        subtitle={`Booking ${booking.number} · ${booking.client.name}`}
        status={<Status {...BOOKING_STATUS[status]} />}
        primaryAction={primary}
        secondaryAction={secondary}
        menuActions={[...rest, billing.deposit, ...changes.actions]}
        notice={
          <Stack gap="2" _empty={{ display: 'none' }}>
            <BookingChanges booking={booking} />
            <BookingWarnings booking={booking} />
            {isOpen(booking) && <TripsApart booking={booking} />}
            {billing.notice}
          </Stack>
        }
        foldedAs="Client and dates"
        facts={[
          clientFact(booking),
          booking.quote
            ? neighbourFact('quote', booking.quote)
            : { label: 'Quote', value: 'None, so it is not in the pipeline' },
          ...travelFacts(booking),
          { label: 'Travel', value: booking.domestic ? 'Domestic' : 'International' },
          rateFact(booking),
          { label: 'Owner', value: booking.owner.name },
        ]}
        tabs={[
          { id: 'overview', label: 'Overview', content: overview },
          {
            id: 'travellers',
            label: 'Travellers',
            count: travelling(booking).length,
            content: <BookingTravellers booking={booking} moreActions={changes.travellerActions} />,
          },
          { id: 'money', label: 'Money', content: money },
          { id: 'documents', label: 'Documents', content: documents },
          can('operations:view') && {
            id: 'tasks',
            label: 'Tasks',
            content: <TaskPanel bookingId={bookingId} />,
          },
          { id: 'activity', label: 'Activity', content: <RecordActivity type="booking" record={booking} /> },
        ]}
      />
      {own.dialog}
      {billing.dialog}
      {changes.dialog}
    </>
  );
}

/** It lives late in the order because it shows what other features add to a booking. */
export function BookingPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.bookings.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(booking) => <BookingRecord key={id} booking={booking} />}
    </Loaded>
  );
}
