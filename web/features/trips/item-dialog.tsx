import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { ITEM_KINDS, itemFields, type ItemKind } from '#shared/features/trips.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ZoneField } from './zone-field.tsx';
import type { TripItem } from './trip-labels.ts';

type Values = z.input<typeof itemFields>;

const ON_THE_SPOT = { day: 'Day', time: 'Starts', endDay: 'Last day', endTime: 'Ends' };
const JOURNEY = { day: 'Departure day', time: 'Departs', endDay: 'Arrival day', endTime: 'Arrives' };
const WORDS: Record<ItemKind, typeof JOURNEY & { example: string }> = {
  flight: { ...JOURNEY, example: 'PR428' },
  transfer: { ...JOURNEY, example: 'Private van to the hotel' },
  stay: {
    day: 'Check-in day',
    time: 'Check-in time',
    endDay: 'Check-out day',
    endTime: 'Check-out time',
    example: 'The hotel’s name',
  },
  activity: { ...ON_THE_SPOT, example: 'Island-hopping tour' },
  meal: { ...ON_THE_SPOT, example: 'Welcome dinner' },
  note: { ...ON_THE_SPOT, example: 'Bring a warm coat' },
};

/** An end day or zone that is the same as the start's is left blank, so that it follows a change of the start. */
export function itemValues(item: TripItem): Values {
  const { kind, title, day, time, zone, place, endDay, endTime, endZone, endPlace } = item;
  return {
    kind,
    title,
    day,
    time,
    zone,
    place,
    endDay: endDay === day ? null : endDay,
    endTime,
    endZone: endZone === zone ? null : endZone,
    endPlace,
    reference: item.reference,
    details: item.details,
    internalNote: item.internalNote,
  };
}

/** An item to edit, or the start of a new one. */
export type ItemDraft = TripItem | Pick<Values, 'kind' | 'day' | 'zone' | 'endDay'>;

export function ItemDialog({
  tripId,
  draft,
  onClose,
}: {
  tripId: string;
  draft: ItemDraft;
  onClose: () => void;
}): ReactNode {
  const item = 'id' in draft ? draft : undefined;
  const add = trpc.trips.addItem.useMutation();
  const update = trpc.trips.updateItem.useMutation();

  async function loadLatest(): Promise<{ version: number; values: Values }> {
    const { days } = await trpcClient.trips.get.query({ id: tripId });
    const latest = days.flatMap(({ items }) => items).find(({ id }) => id === item?.id);
    if (!latest) throw new Error('Someone has removed this item.');
    return { version: latest.version, values: itemValues(latest) };
  }

  const form = useActionForm({
    schema: itemFields,
    defaultValues: item ? itemValues(item) : { title: '', ...draft },
    async submit(values, version) {
      const isJourney = values.kind === 'flight' || values.kind === 'transfer';
      const fields = isJourney ? values : { ...values, endZone: null, endPlace: null };
      await (item
        ? update.mutateAsync({ ...fields, id: item.id, version })
        : add.mutateAsync({ ...fields, tripId }));
    },
    editing: item && { version: item.version, loadLatest },
    onSaved: onClose,
  });
  const { control } = form;
  const kind = useWatch({ control, name: 'kind' }) ?? draft.kind;
  const words = WORDS[kind];
  const isJourney = kind === 'flight' || kind === 'transfer';
  const row = {
    columns: { base: 2, md: 3 },
    gap: '4',
    css: { '& > :nth-of-type(3)': { gridColumn: { mdDown: '1 / -1' } } },
  };

  return (
    <FormDialog
      form={form}
      title={`${item ? 'Edit' : 'Add'} ${ITEM_KINDS[kind].toLowerCase()}`}
      submitLabel={item ? 'Save changes' : 'Add to the trip'}
      wide
      onClose={onClose}
    >
      <FieldRow>
        <TextField control={control} name="title" label="Title" placeholder={words.example} />
        <SelectField control={control} name="kind" label="Kind" options={ITEM_KINDS} />
      </FieldRow>
      <SimpleGrid {...row}>
        <DayField control={control} name="day" label={words.day} />
        <ClockField control={control} name="time" label={words.time} />
        <ZoneField control={control} name="zone" label="Time zone" />
      </SimpleGrid>
      <SimpleGrid {...row}>
        <DayField
          control={control}
          name="endDay"
          label={words.endDay}
          hint={kind !== 'stay' && 'Blank for the same day.'}
        />
        <ClockField control={control} name="endTime" label={words.endTime} />
        {isJourney && (
          <ZoneField
            control={control}
            name="endZone"
            label="Zone on arrival"
            hint="Blank for the same zone."
          />
        )}
      </SimpleGrid>
      <FieldRow>
        <TextField control={control} name="place" label={isJourney ? 'From' : 'Place or address'} />
        {isJourney && <TextField control={control} name="endPlace" label="To" />}
        <TextField control={control} name="reference" label="Reference" placeholder="Confirmation number" />
      </FieldRow>
      <TextareaField control={control} name="details" label="Details for the client" rows={2} />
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
