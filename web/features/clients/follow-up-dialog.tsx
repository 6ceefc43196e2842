import type { ReactNode } from 'react';
import { addDays, type Day } from '#shared/days.ts';
import { followUpInput } from '#shared/features/clients.ts';
import { trpc } from '#web/app/trpc.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Client } from './client-labels.tsx';

interface Props {
  client: Client;
  today: Day;
  onClose: () => void;
}

export function FollowUpDialog({ client, today, onClose }: Props): ReactNode {
  const { id, followUp } = client;
  const save = trpc.clients.setFollowUp.useMutation();
  const form = useActionForm({
    schema: followUpInput,
    defaultValues: {
      id,
      date: followUp?.date ?? addDays(today, 1),
      note: followUp?.note ?? '',
    },
    submit: (values) => save.mutateAsync(values),
    onSaved: onClose,
  });

  return (
    <FormDialog form={form} title="Next follow-up" submitLabel="Set follow-up" onClose={onClose}>
      <TextField
        control={form.control}
        name="note"
        label="What about"
        placeholder="Ask about the Japan dates"
      />
      <DayField control={form.control} name="date" label="Day" />
    </FormDialog>
  );
}
