import { Flex, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { TIME_ZONE } from '#shared/days.ts';
import type { Scope } from '#shared/features/calendar.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CheckboxField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { ClientPicker } from '../clients/client-picker.tsx';
import { eventForm, eventValues, type EventValues } from './event-values.ts';
import { RepeatInputs } from './repeat-inputs.tsx';
import { NEVER, toRule } from './repeat.ts';
import { type CalendarEvent, STATUS_LABELS } from './wording.ts';

export type Slot = Pick<EventValues, 'startDate' | 'startTime' | 'endDate' | 'endTime'>;

interface Props {
  /** The days and times of a new event, or the event to edit. */
  subject: { slot: Slot } | { event: CalendarEvent; scope: Scope };
  onSaved?: (event: CalendarEvent) => unknown;
  onClose: () => void;
}

const BLANK = {
  title: '',
  description: '',
  location: '',
  status: 'confirmed',
  clientId: null,
  isPrivate: false,
  ...NEVER,
} as const;
const TITLES = {
  this: 'Edit this occurrence',
  following: 'Edit this and following occurrences',
  all: 'Edit event',
};

export function EventDialog({ subject, onSaved, onClose }: Props): ReactNode {
  const can = useCan();
  const create = trpc.calendar.create.useMutation();
  const update = trpc.calendar.update.useMutation();
  const { event, scope = 'all' } = 'event' in subject ? subject : {};
  const occurrence = (scope !== 'all' && event?.occurrence) || undefined;
  const valuesOf = (saved: CalendarEvent): EventValues =>
    eventValues(saved, occurrence ? saved : saved.series);
  const initial: EventValues =
    'event' in subject
      ? valuesOf(subject.event)
      : { ...BLANK, ...subject.slot, allDay: !subject.slot.startTime };

  const form = useActionForm({
    schema: eventForm,
    defaultValues: initial,
    editing: event && {
      version: event.version,
      loadLatest: async () => {
        const latest = await trpcClient.calendar.get.query({ id: event.id, occurrence });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    submit: (values, version) => {
      const input = {
        ...values,
        endDate: values.endDate ?? values.startDate,
        ...(values.allDay && { startTime: null, endTime: null }),
        rule: toRule(values, values.startDate),
      };
      if (!event) return create.mutateAsync(input);
      // The form cannot show all of an imported rule, nor a client in the trash, so what is untouched is left out.
      const was = eventForm.safeParse(initial).data;
      const startsAnew = input.rule && event.zone === TIME_ZONE && values.startDate !== initial.startDate;
      const rule =
        was && !startsAnew && input.rule === toRule(was, values.startDate) ? undefined : input.rule;
      const clientId = values.clientId === initial.clientId ? undefined : values.clientId;
      return update.mutateAsync({ ...input, rule, clientId, id: event.id, version, occurrence, scope });
    },
    onSaved: async (saved) => {
      toast.success(event ? 'Event saved' : 'Event added');
      onClose();
      await onSaved?.(saved);
    },
  });
  const { control } = form;
  const allDay = useWatch({ control, name: 'allDay' });

  return (
    <FormDialog
      form={form}
      wide
      title={event ? TITLES[scope] : 'New event'}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={control} name="title" label="Title" />
      <SimpleGrid templateColumns={allDay ? '1fr 1fr' : { base: '3fr 2fr', md: '5fr 3fr 5fr 3fr' }} gap="3">
        <DayField control={control} name="startDate" label="Start date" />
        {!allDay && <ClockField control={control} name="startTime" label="Start time" hint="In Manila" />}
        <DayField control={control} name="endDate" label="End date" hint="If it is another day" />
        {!allDay && <ClockField control={control} name="endTime" label="End time" />}
      </SimpleGrid>
      <Flex gap="3">
        <CheckboxField control={control} name="allDay" label="All day" />
        {scope !== 'this' && (event?.isMine ?? true) && (
          <CheckboxField control={control} name="isPrivate" label="Private: only I see it" />
        )}
      </Flex>
      {scope !== 'this' && <RepeatInputs control={control} isCustom={initial.repeat === 'custom'} />}
      <SimpleGrid columns={2} gap="3">
        <TextField control={control} name="location" label="Location" />
        <SelectField control={control} name="status" label="Status" options={STATUS_LABELS} />
      </SimpleGrid>
      {scope !== 'this' && can('crm:view') && (
        <ClientPicker control={control} name="clientId" label="Client" />
      )}
      <TextareaField control={control} name="description" label="Description" />
    </FormDialog>
  );
}
