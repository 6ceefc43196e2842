import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { trpcClient } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';

function bookingChoice(booking: {
  id: string;
  number: string;
  title: string;
  client: { name: string };
}): Choice {
  return { id: booking.id, label: `${booking.number} ${booking.title}`, detail: booking.client.name };
}

const packageChoice = ({ id, name }: { id: string; name: string }): Choice => ({ id, label: name });

export function BookingPicker<Values extends FieldValues>({
  clientId,
  ...field
}: FieldProps<Values, string> & { clientId?: string }): ReactNode {
  return (
    <PickerField
      {...field}
      placeholder="Search by number, title or client"
      search={async (search) =>
        (await trpcClient.bookings.list.query({ search, clientId, limit: 8 })).items.map(bookingChoice)
      }
      load={async (id) => bookingChoice(await trpcClient.bookings.get.query({ id }))}
    />
  );
}

export function PackagePicker<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  return (
    <PickerField
      {...props}
      placeholder="Search by name"
      search={async (search) =>
        (await trpcClient.packages.list.query({ search, limit: 8 })).items.map(packageChoice)
      }
      load={async (id) => packageChoice(await trpcClient.packages.get.query({ id }))}
    />
  );
}
