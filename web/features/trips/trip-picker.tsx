import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { trpcClient } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';
import type { Trip } from './trip-labels.ts';

function toChoice({ id, name, number, client }: Pick<Trip, 'id' | 'name' | 'number' | 'client'>): Choice {
  return { id, label: name, detail: client ? `${number} · ${client.name}` : number };
}

async function search(text: string): Promise<Choice[]> {
  return (await trpcClient.trips.list.query({ search: text, limit: 8 })).items.map(toChoice);
}

async function load(id: string): Promise<Choice> {
  return toChoice(await trpcClient.trips.get.query({ id }));
}

export function TripPicker<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  return (
    <PickerField {...props} placeholder="Search by name, number or client" search={search} load={load} />
  );
}
