import { Button, Grid, IconButton, Stack } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type * as z from 'zod';
import {
  checklistInput,
  MAX_CHECKLIST_ITEMS,
  PRIORITY_LABELS,
  SCOPE_LABELS,
  TIMING_LABELS,
} from '#shared/features/tasks.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export type Checklist = RouterOutputs['checklists']['get'];
type Values = z.input<typeof checklistInput>;

const NEW_ITEM = {
  title: '',
  description: '',
  priority: 'medium',
  timing: 'before_departure',
  days: 7,
} as const;

function valuesOf({ name, scope, items }: Checklist): Values {
  return { name, scope, items: items.map((item) => ({ ...item, description: item.description ?? '' })) };
}

export function ChecklistDialog({
  checklist,
  onClose,
}: {
  checklist?: Checklist;
  onClose: () => void;
}): ReactNode {
  const create = trpc.checklists.create.useMutation();
  const update = trpc.checklists.update.useMutation();
  const form = useActionForm({
    schema: checklistInput,
    defaultValues: checklist ? valuesOf(checklist) : { name: '', scope: 'none', items: [NEW_ITEM] },
    submit: (values, version) =>
      checklist ? update.mutateAsync({ ...values, id: checklist.id, version }) : create.mutateAsync(values),
    editing: checklist && {
      version: checklist.version,
      loadLatest: async () => {
        const latest = await trpcClient.checklists.get.query({ id: checklist.id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: ({ name }) => {
      toast.success(`“${name}” saved`);
      onClose();
    },
  });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'items' });

  return (
    <FormDialog
      wide
      form={form}
      title={checklist ? 'Edit checklist' : 'New checklist'}
      description={
        checklist ? 'Bookings that already have this checklist keep their tasks as they are.' : undefined
      }
      submitLabel="Save checklist"
      onClose={onClose}
    >
      <FieldRow>
        <TextField control={control} name="name" label="Name" placeholder="Cruise" />
        <SelectField control={control} name="scope" label="Apply on confirmation to" options={SCOPE_LABELS} />
      </FieldRow>
      {fields.map(({ id }, index) => (
        <Stack key={id} role="group" aria-label={`Item ${index + 1}`} gap="2" pt="4" borderTopWidth="1px">
          <Grid
            gap="2"
            alignItems="start"
            templateColumns={{ base: '3.25rem 1fr 6.75rem', md: '1fr 4rem 10rem 6.5rem' }}
            mdDown={{ '& > :first-of-type': { gridColumn: '1 / -1' } }}
          >
            <TextField control={control} name={`items.${index}.title`} label="Task" />
            <CountField control={control} name={`items.${index}.days`} label="Days" />
            <SelectField
              control={control}
              name={`items.${index}.timing`}
              label="When"
              options={TIMING_LABELS}
            />
            <SelectField
              control={control}
              name={`items.${index}.priority`}
              label="Priority"
              options={PRIORITY_LABELS}
            />
          </Grid>
          <Grid gap="2" alignItems="start" templateColumns="1fr auto">
            <TextareaField
              control={control}
              name={`items.${index}.description`}
              label="Description"
              hideLabel
              placeholder="Description"
              rows={2}
            />
            {fields.length > 1 && (
              <IconButton
                variant="ghost"
                aria-label={`Remove item ${index + 1}`}
                onClick={() => remove(index)}
              >
                <Trash2 />
              </IconButton>
            )}
          </Grid>
        </Stack>
      ))}
      {fields.length < MAX_CHECKLIST_ITEMS && (
        <Button variant="outline" alignSelf="start" flexShrink="0" onClick={() => append(NEW_ITEM)}>
          <Plus /> Add an item
        </Button>
      )}
    </FormDialog>
  );
}
