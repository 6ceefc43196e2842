import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import type * as z from 'zod';
import { formatDay } from '#shared/days.ts';
import { createTaskInput, PRIORITY_LABELS, REPEAT_LABELS } from '#shared/features/tasks.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { BookingPicker } from '#web/features/trips/source-pickers.tsx';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { TripPicker } from '#web/features/trips/trip-picker.tsx';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { SegmentedField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import type { About, Task } from './task-labels.tsx';

type Values = z.input<typeof createTaskInput>;

function valuesOf(task: Task): Values {
  const { title, description, dueDate, priority, assigneeId, repeat, clientId, booking, trip } = task;
  const links = { clientId, bookingId: booking?.id ?? null, tripId: trip?.id ?? null };
  return { title, description: description ?? '', dueDate, priority, assigneeId, repeat, ...links };
}

interface FieldsProps {
  control: Control<Values>;
  checklist?: Task['checklist'];
}

function TaskFields({ control, checklist }: FieldsProps): ReactNode {
  const seesClients = useCan()('crm:view');
  const planned = checklist?.plannedDate;
  return (
    <>
      <TextField control={control} name="title" label="Title" />
      <TextareaField control={control} name="description" label="Description" rows={3} />
      <FieldRow>
        <DayField
          control={control}
          name="dueDate"
          label="Due"
          hint={
            planned
              ? `The checklist says ${formatDay(planned)}. Another day stays put when the trip moves.`
              : undefined
          }
        />
        {!checklist && (
          <SelectField
            control={control}
            name="repeat"
            label="Repeat"
            options={REPEAT_LABELS}
            placeholder="Never"
          />
        )}
      </FieldRow>
      <SegmentedField control={control} name="priority" label="Priority" options={PRIORITY_LABELS} />
      <FieldRow>
        <UserPicker control={control} name="assigneeId" label="Assignee" needs={['operations:view']} />
        {!checklist && seesClients && <ClientPicker control={control} name="clientId" label="Client" />}
      </FieldRow>
      {!checklist && (
        <FieldRow>
          {seesClients && <BookingPicker control={control} name="bookingId" label="Booking" />}
          <TripPicker control={control} name="tripId" label="Trip" />
        </FieldRow>
      )}
    </>
  );
}

const BLANK = {
  title: '',
  description: '',
  dueDate: null,
  repeat: null,
  clientId: null,
  bookingId: null,
  tripId: null,
};

export function NewTaskDialog({ about, onClose }: { about?: About; onClose: () => void }): ReactNode {
  const create = trpc.tasks.create.useMutation();
  const form = useActionForm({
    schema: createTaskInput,
    defaultValues: { ...BLANK, ...about, priority: 'medium', assigneeId: useViewer().id },
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ title }) => {
      toast.success(`“${title}” added`);
      onClose();
    },
  });

  return (
    <FormDialog wide form={form} title="New task" submitLabel="Create task" onClose={onClose}>
      <TaskFields control={form.control} />
    </FormDialog>
  );
}

export function EditTaskDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  const { id } = task;
  const update = trpc.tasks.update.useMutation();
  const form = useActionForm({
    schema: createTaskInput,
    defaultValues: valuesOf(task),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: task.version,
      loadLatest: async () => {
        const latest = await trpcClient.tasks.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });

  return (
    <FormDialog wide form={form} title="Edit task" submitLabel="Save changes" onClose={onClose}>
      <TaskFields control={form.control} checklist={task.checklist} />
    </FormDialog>
  );
}
