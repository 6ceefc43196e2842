import { type ReactNode, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import type { bookingFields } from '#shared/features/bookings.ts';
import { isInPhilippines } from '#shared/philippine-places.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

export type BookingValues = z.input<typeof bookingFields>;

export function BookingFields(): ReactNode {
  const { control, setValue } = useFormContext<BookingValues>();
  const isHome = isInPhilippines(useWatch({ control, name: 'destination' }));
  const wasHome = useRef(isHome);
  // Only when the destination crosses the border, so that a choice made by hand stays.
  useEffect(() => {
    if (wasHome.current !== isHome) setValue('domestic', isHome, { shouldDirty: true });
    wasHome.current = isHome;
  }, [isHome, setValue]);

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
