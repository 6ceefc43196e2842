import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { createTripInput } from '#shared/features/trips.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { BookingPicker, PackagePicker } from './source-pickers.tsx';
import { ZoneField } from './zone-field.tsx';
import { TripPicker } from './trip-picker.tsx';

const WITHOUT_BOOKINGS = { blank: 'Blank', packageId: 'Package', copyOfId: 'Another trip' };
const SOURCES = { blank: 'Blank', bookingId: 'Booking', packageId: 'Package', copyOfId: 'Another trip' };

const newTrip = createTripInput
  .extend({ source: z.enum(['blank', 'bookingId', 'packageId', 'copyOfId']) })
  .superRefine((values, issues) => {
    const needed = values.source === 'blank' ? 'name' : values.source;
    if (!values[needed]) issues.addIssue({ code: 'custom', path: [needed], message: 'Required' });
  });

interface Props {
  /** What the page that opens it has already settled. */
  preset?: { bookingId?: string; copyOfId?: string; clientId?: string };
  onClose: () => void;
}

export function NewTripDialog({ preset = {}, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const seesClients = useCan()('crm:view');
  const create = trpc.trips.create.useMutation();
  const form = useActionForm({
    schema: newTrip,
    defaultValues: {
      source: preset.bookingId ? 'bookingId' : preset.copyOfId ? 'copyOfId' : 'blank',
      name: '',
      destination: '',
      startDate: null,
      endDate: null,
      ...preset,
    },
    submit: ({ source, bookingId, packageId, copyOfId, clientId, ...fields }) =>
      create.mutateAsync({
        ...fields,
        bookingId: source === 'bookingId' ? bookingId : preset.bookingId,
        packageId: source === 'packageId' ? packageId : null,
        copyOfId: source === 'copyOfId' ? copyOfId : null,
        clientId: source === 'bookingId' ? null : clientId,
      }),
    onSaved: ({ id }) => navigate(linkTo.trip(id)),
  });
  const { control } = form;
  const source = useWatch({ control, name: 'source' });
  const isBlank = source === 'blank';

  return (
    <FormDialog form={form} title="New trip" submitLabel="Create trip" onClose={onClose}>
      <SegmentedField
        control={control}
        name="source"
        label="Start from"
        options={seesClients ? SOURCES : WITHOUT_BOOKINGS}
      />
      {source === 'bookingId' && (
        <BookingPicker
          control={control}
          name="bookingId"
          label="Booking"
          hint="Its client, dates and lines fill in the trip."
        />
      )}
      {source === 'packageId' && <PackagePicker control={control} name="packageId" label="Package" />}
      {source === 'copyOfId' && (
        <TripPicker
          control={control}
          name="copyOfId"
          label="Trip"
          hint="Its plan is copied, without references or staff notes."
        />
      )}
      <TextField
        control={control}
        name="name"
        label="Name"
        placeholder={isBlank ? 'Tokyo in spring' : 'The same name'}
      />
      <FieldRow>
        <DayField control={control} name="startDate" label="First day" />
        <DayField control={control} name="endDate" label="Last day" />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="destination" label="Destination" />
        <ZoneField
          control={control}
          name="zone"
          label="Time zone"
          hint={source !== 'copyOfId' && 'If blank, Manila until a flight lands elsewhere.'}
        />
      </FieldRow>
      {seesClients && source !== 'bookingId' && !preset.bookingId && !preset.clientId && (
        <ClientPicker control={control} name="clientId" label="Client (optional)" />
      )}
    </FormDialog>
  );
}
