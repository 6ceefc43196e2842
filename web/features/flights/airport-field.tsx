import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { type FieldValues, useWatch } from 'react-hook-form';
import type { Airport } from '#shared/features/flights.ts';
import { trpcClient } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';

const seen = new Map<string, Airport>();

async function search(text: string): Promise<Choice[]> {
  const airports = await trpcClient.trips.airports.query({ search: text });
  for (const airport of airports) seen.set(airport.code, airport);
  return airports.map(({ code, name, city, country }) => ({
    id: code,
    label: `${code} · ${name}`,
    detail: city ?? country,
  }));
}

async function load(code: string): Promise<Choice> {
  return (await search(code)).find(({ id }) => id === code) ?? { id: code, label: code };
}

interface Props<Values extends FieldValues> extends FieldProps<Values, string> {
  /** Called when another airport is chosen. */
  onPick?: (airport: Airport) => void;
}

/** Its value is the airport's code. */
export function AirportField<Values extends FieldValues>({ onPick, ...props }: Props<Values>): ReactNode {
  const code: unknown = useWatch({ control: props.control, name: props.name });
  const before = useRef(code);
  const tell = useEffectEvent((airport: Airport) => onPick?.(airport));
  useEffect(() => {
    const airport = code !== before.current && typeof code === 'string' && seen.get(code);
    before.current = code;
    if (airport) tell(airport);
  }, [code]);

  return <PickerField {...props} placeholder="Code, airport or city" search={search} load={load} />;
}
