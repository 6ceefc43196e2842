import type { ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { bookingEdits } from '#shared/features/bookings.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { BookingFields } from './booking-fields.tsx';
import type { Booking } from './booking-labels.ts';

function valuesOf({
  title,
  destination,
  startDate,
  endDate,
  domestic,
  owner,
}: Booking): z.input<typeof bookingEdits> {
  return {
    title,
    startDate,
    endDate,
    domestic,
    destination: destination ?? '',
    ownerId: owner.id,
    moveLines: true,
  };
}

export function EditBookingDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}): ReactNode {
  const { id } = booking;
  const update = trpc.bookings.update.useMutation();
  const form = useActionForm({
    schema: bookingEdits,
    defaultValues: valuesOf(booking),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: booking.version,
      loadLatest: async () => {
        const latest = await trpcClient.bookings.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });
  const { control } = form;
  const [startDate, domestic] = useWatch({ control, name: ['startDate', 'domestic'] });
  const moves = Boolean(booking.startDate && startDate) && startDate !== booking.startDate;

  return (
    <FormProvider {...form}>
      <FormDialog wide form={form} title="Edit booking" submitLabel="Save changes" onClose={onClose}>
        <BookingFields />
        {moves && booking.lines.some((line) => line.startDate ?? line.endDate) && (
          <CheckboxField control={control} name="moveLines" label="Move the lines’ dates by as many days" />
        )}
        {moves && (
          <Notice tone="info">
            Its trip and checklist move with it. Ticketing limits and the days that payments are due stay as
            they are.
          </Notice>
        )}
        {booking.status === 'confirmed' && domestic !== booking.domestic && (
          <Notice tone="warning">
            It keeps the checklist that it got when it was confirmed. Swap that on its Tasks tab.
          </Notice>
        )}
        {booking.abilities.handOver && (
          <UserPicker control={control} name="ownerId" label="Owner" needs={['crm:edit']} />
        )}
      </FormDialog>
    </FormProvider>
  );
}
