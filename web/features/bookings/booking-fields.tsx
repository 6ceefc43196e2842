import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type * as z from 'zod';
import type { bookingFields } from '#shared/features/bookings.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

export type BookingValues = z.input<typeof bookingFields>;

export function BookingFields(): ReactNode {
  const { control } = useFormContext<BookingValues>();
  return (
    <>
      <FieldRow>
        <TextField control={control} name="title" label="Title" />
        <TextField control={control} name="destination" label="Destination" />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="startDate" label="Departs" />
        <DayField control={control} name="endDate" label="Returns" />
      </FieldRow>
      <CheckboxField control={control} name="domestic" label="Domestic: no passports or visas needed" />
    </>
  );
}
