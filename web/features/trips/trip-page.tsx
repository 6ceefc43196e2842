import { CalendarClock, CalendarRange, Check, CircleX, Copy, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { OPEN_STATUSES } from '#shared/features/trips.ts';
import { linkTo } from '#shared/links.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Activity } from '#web/features/clients/activity.tsx';
import { BookingDocuments } from '#web/features/documents/booking-documents.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import type { Maybe } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Tab } from '#web/ui/url-tabs.tsx';
import { DatesApart, isOutside } from './dates-apart.tsx';
import { NewTripDialog } from './new-trip-dialog.tsx';
import { Planner } from './planner.tsx';
import { EditTripDialog, MoveTripDialog, ResizeTripDialog } from './trip-dialogs.tsx';
import { type Trip, TRIP_STATUS, TRIPS_PATH } from './trip-labels.ts';
import { TripSharing } from './trip-sharing.tsx';

interface Props {
  /** What later features add, after the plan. */
  tabs?: (trip: Trip) => Maybe<Tab>[];
}

function factsOf(trip: Trip, seesClients: boolean): Maybe<Fact>[] {
  const { client, booking, description, internalNote } = trip;
  const link = (to: string, text: string): ReactNode =>
    seesClients ? <TextLink to={to}>{text}</TextLink> : text;
  return [
    { label: 'Destination', value: trip.destination },
    { label: 'Length', value: plural(trip.days.length, 'day') },
    { label: 'Client', value: client && link(linkTo.client(client.id), client.name) },
    { label: 'Booking', value: booking && link(linkTo.booking(booking.id), booking.number) },
    { label: 'Owner', value: trip.owner.name },
    description && { label: 'Description', value: description },
    internalNote && { label: 'Staff note', value: internalNote },
  ];
}

function noticeOf(trip: Trip): ReactNode {
  const { trashed, status, booking } = trip;
  if (trashed) return <ReadOnlyNotice>This trip is in the trash.</ReadOnlyNotice>;
  if (!OPEN_STATUSES.includes(status))
    return <ReadOnlyNotice>This trip is {status}. It can be changed once it is reopened.</ReadOnlyNotice>;
  return booking && isOutside(trip, booking) && <DatesApart trip={trip} booking={booking} />;
}

function TripRecord({ trip, tabs }: Props & { trip: Trip }): ReactNode {
  const { id, number, name, status, client, trashed } = trip;
  const can = useCan();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'edit' | 'move' | 'resize' | 'copy'>();
  const confirmTrip = trpc.trips.confirm.useMutation();
  const cancel = trpc.trips.cancel.useMutation();
  const reopen = trpc.trips.reopen.useMutation();
  const trash = trpc.trips.trash.useMutation();
  const restore = trpc.trips.restore.useMutation();
  const clientId = client?.id;
  const isOpen = OPEN_STATUSES.includes(status);
  const mayAct = can('operations:edit') && !trashed;
  const mayEdit = mayAct && isOpen;
  const mayDelete = can('operations:delete');
  const close = (): void => setDialog(undefined);
  const untrash = (): Promise<void> => restore.mutateAsync({ id });

  async function discard(): Promise<void> {
    await trash.mutateAsync({ id });
    await navigate(TRIPS_PATH);
    toast.success(`${number} moved to the trash`, { undo: untrash });
  }

  const askToCancel = (): Promise<boolean> =>
    confirm({
      title: `Cancel ${number}?`,
      message: `Its itinerary will say that it is cancelled.${trip.booking ? ` Booking ${trip.booking.number} stays as it is.` : ''}`,
      confirmLabel: 'Cancel the trip',
      cancelLabel: 'Keep it',
      danger: true,
      run: () => cancel.mutateAsync({ id }),
    });

  return (
    <>
      <RecordPage
        title={name}
        subtitle={`${number} · ${formatDates(trip)}`}
        status={<Status {...TRIP_STATUS[status]} />}
        back={{ to: TRIPS_PATH, label: 'Trips' }}
        notice={noticeOf(trip)}
        primaryAction={
          trashed
            ? mayDelete && { label: 'Restore', icon: RotateCcw, run: untrash }
            : mayEdit &&
              status === 'planning' && {
                label: 'Confirm trip',
                icon: Check,
                run: () => confirmTrip.mutateAsync({ id }),
              }
        }
        secondaryAction={mayEdit && { label: 'Move trip', icon: CalendarClock, run: () => setDialog('move') }}
        menuActions={[
          mayEdit && { label: 'Edit details', icon: Pencil, run: () => setDialog('edit') },
          mayEdit && { label: 'Add or drop days', icon: CalendarRange, run: () => setDialog('resize') },
          !trashed &&
            can('operations:create') && {
              label: 'Copy to a new trip',
              icon: Copy,
              run: () => setDialog('copy'),
            },
          mayAct && !isOpen && { label: 'Reopen', icon: RotateCcw, run: () => reopen.mutateAsync({ id }) },
          mayEdit && { label: 'Cancel trip', icon: CircleX, danger: true, run: askToCancel },
          !trashed && mayDelete && { label: 'Move to the trash', icon: Trash2, danger: true, run: discard },
        ]}
        facts={factsOf(trip, can('crm:view'))}
        foldedAs="Details and sharing"
        aside={!trashed && <TripSharing trip={trip} />}
        tabs={[
          { id: 'plan', label: 'Plan', content: <Planner trip={trip} mayEdit={mayEdit} /> },
          ...(trashed ? [] : (tabs?.(trip) ?? [])),
          !trashed &&
            can('crm:view') && {
              id: 'documents',
              label: 'Documents',
              content: <BookingDocuments tripId={id} clientId={clientId} />,
            },
          clientId &&
            can('crm:view') && {
              id: 'activity',
              label: 'Activity',
              content: <Activity clientId={clientId} recordId={id} />,
            },
        ]}
      />
      {dialog === 'edit' && <EditTripDialog trip={trip} onClose={close} />}
      {dialog === 'move' && <MoveTripDialog trip={trip} onClose={close} />}
      {dialog === 'resize' && <ResizeTripDialog trip={trip} onClose={close} />}
      {dialog === 'copy' && <NewTripDialog preset={{ copyOfId: id }} onClose={close} />}
    </>
  );
}

export function TripPage({ tabs }: Props): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.trips.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(trip) => <TripRecord key={trip.id} trip={trip} tabs={tabs} />}
    </Loaded>
  );
}
