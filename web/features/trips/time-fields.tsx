import { Input } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { formatZone } from '#shared/features/trips.ts';
import { fold } from '#shared/text.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { FieldFrame, type FieldProps, useField } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';
import { useTypedText } from '#web/ui/form/use-typed-text.ts';

const MAX_CHOICES = 8;

/** `9`, `930`, `9:30` and `9.30 pm`. Other text is kept, for the schema to refuse beside the field. */
function readClock(typed: string): string {
  const [, hours, minutes = '00', half] =
    /^(\d{1,2}?)[:.]?(\d\d)?\s*(?:([ap])m?)?$/i.exec(typed.trim()) ?? [];
  if (!hours || (half && Number(hours) > 12)) return typed;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

export function ClockField<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  const { input, frame, ...field } = useField<Values, string>(props);
  const text = useTypedText({ ...field, read: readClock, show: String });
  return (
    <FieldFrame {...frame}>
      <Input {...input} {...text} autoComplete="off" placeholder="HH:MM" />
    </FieldFrame>
  );
}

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
