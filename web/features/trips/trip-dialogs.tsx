import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { addDays, type Day, daysBetween, formatDay, isDay } from '#shared/days.ts';
import { tripDays, tripFields } from '#shared/features/trips.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { BOOKING_STAYS } from './dates-apart.tsx';
import { BookingPicker } from './source-pickers.tsx';
import { ZoneField } from './zone-field.tsx';
import type { Trip } from './trip-labels.ts';

interface Props {
  trip: Trip;
  onClose: () => void;
}

function editingOf<Values>(
  { id, version }: Trip,
  valuesOf: (trip: Trip) => Values,
): { version: number; loadLatest: () => Promise<{ version: number; values: Values }> } {
  return {
    version,
    async loadLatest() {
      const latest = await trpcClient.trips.get.query({ id });
      return { version: latest.version, values: valuesOf(latest) };
    },
  };
}

function detailsOf(trip: Trip): z.input<typeof tripFields> {
  return {
    name: trip.name,
    destination: trip.destination ?? '',
    description: trip.description ?? '',
    internalNote: trip.internalNote ?? '',
    zone: trip.zone,
    ownerId: trip.owner.id,
    clientId: trip.client?.id ?? null,
    bookingId: trip.booking?.id ?? null,
  };
}

export function EditTripDialog({ trip, onClose }: Props): ReactNode {
  const seesClients = useCan()('crm:view');
  const update = trpc.trips.update.useMutation();
  const form = useActionForm({
    schema: tripFields,
    defaultValues: detailsOf(trip),
    submit: (values, version) => update.mutateAsync({ ...values, id: trip.id, version }),
    editing: editingOf(trip, detailsOf),
    onSaved: onClose,
  });
  const { control } = form;
  const clientId = useWatch({ control, name: 'clientId' }) ?? undefined;

  return (
    <FormDialog form={form} title="Edit trip" submitLabel="Save changes" wide onClose={onClose}>
      <FieldRow>
        <TextField control={control} name="name" label="Name" />
        <TextField control={control} name="destination" label="Destination" />
      </FieldRow>
      {seesClients && (
        <FieldRow>
          <ClientPicker control={control} name="clientId" label="Client" />
          <BookingPicker control={control} name="bookingId" label="Booking" clientId={clientId} />
        </FieldRow>
      )}
      <FieldRow>
        <UserPicker control={control} name="ownerId" label="Owner" needs={['operations:view']} />
        <ZoneField
          control={control}
          name="zone"
          label="Time zone"
          hint="For new items, until a flight lands elsewhere."
        />
      </FieldRow>
      <TextareaField
        control={control}
        name="description"
        label="Description"
        hint="It opens the client’s itinerary."
      />
      <TextareaField
        control={control}
        name="internalNote"
        label="Staff note"
        rows={2}
        hint="The client never sees it."
      />
    </FormDialog>
  );
}

const startOf = ({ startDate }: Trip): { startDate: Day } => ({ startDate });
const firstDay = tripDays.pick({ startDate: true });

export function MoveTripDialog({ trip, onClose }: Props): ReactNode {
  const { id, startDate, endDate } = trip;
  const move = trpc.trips.move.useMutation();
  const form = useActionForm({
    schema: firstDay,
    defaultValues: startOf(trip),
    submit: (values, version) => move.mutateAsync({ ...values, id, version }),
    editing: editingOf(trip, startOf),
    onSaved: (moved) => {
      const undo = (): Promise<Trip> => move.mutateAsync({ id, startDate, version: moved.version });
      toast.success(`Moved to ${formatDay(moved.startDate)}`, { undo });
      onClose();
    },
  });
  const typed = useWatch({ control: form.control, name: 'startDate' });
  const lastDay = typed && isDay(typed) && addDays(typed, daysBetween(startDate, endDate));

  return (
    <FormDialog
      form={form}
      title="Move the trip"
      description="Every item moves with it and keeps its local time. Check flight times with the airline afterwards."
      submitLabel="Move trip"
      onClose={onClose}
    >
      <DayField
        control={form.control}
        name="startDate"
        label="First day"
        hint={lastDay && `It ends on ${formatDay(lastDay)}.`}
      />
      {trip.booking && (
        <Notice tone="warning">
          {BOOKING_STAYS} To move the booking with the trip, edit the dates of {trip.booking.number} instead.
        </Notice>
      )}
    </FormDialog>
  );
}

const daysOf = ({ startDate, endDate }: Trip): z.input<typeof tripDays> => ({ startDate, endDate });

export function ResizeTripDialog({ trip, onClose }: Props): ReactNode {
  const resize = trpc.trips.resize.useMutation();
  const form = useActionForm({
    schema: tripDays,
    defaultValues: daysOf(trip),
    submit: (values, version) => resize.mutateAsync({ ...values, id: trip.id, version }),
    editing: editingOf(trip, daysOf),
    onSaved: onClose,
  });

  return (
    <FormDialog
      form={form}
      title="Add or drop days"
      description="What is planned stays on its dates."
      submitLabel="Save dates"
      onClose={onClose}
    >
      <FieldRow>
        <DayField control={form.control} name="startDate" label="First day" />
        <DayField control={form.control} name="endDate" label="Last day" />
      </FieldRow>
    </FormDialog>
  );
}
