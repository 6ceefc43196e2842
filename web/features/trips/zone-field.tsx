import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { formatZone } from '#shared/features/trips.ts';
import { fold } from '#shared/text.ts';
import { trpcClient } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';

const MAX_CHOICES = 8;

const zoneChoice = (zone: string): Choice => ({ id: zone, label: formatZone(zone), detail: zone });

/** Few places give their name to a zone, so Osaka or Cebu is found through its airport. */
async function searchZones(text: string): Promise<Choice[]> {
  const named = Intl.supportedValuesOf('timeZone').filter((zone) =>
    fold(formatZone(zone)).includes(fold(text)),
  );
  const airports = text ? await trpcClient.trips.airports.query({ search: text }) : [];
  const zones = new Set([...named, ...airports.map(({ zone }) => zone)]);
  return [...zones].slice(0, MAX_CHOICES).map(zoneChoice);
}

export function ZoneField<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  return (
    <PickerField
      {...props}
      placeholder="Type a city"
      search={searchZones}
      load={(zone) => Promise.resolve(zoneChoice(zone))}
    />
  );
}
