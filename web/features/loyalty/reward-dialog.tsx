import type { ReactNode } from 'react';
import type * as z from 'zod';
import { rewardFields } from '#shared/features/loyalty.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { CountField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Reward } from './loyalty-labels.tsx';

function valuesOf({ name, description, miles, stock, value, offered }: Reward): z.input<typeof rewardFields> {
  return { name, miles, stock, value, offered, description: description ?? '' };
}

export function RewardDialog({ reward, onClose }: { reward?: Reward; onClose: () => void }): ReactNode {
  const create = trpc.loyalty.rewards.create.useMutation();
  const update = trpc.loyalty.rewards.update.useMutation();
  const form = useActionForm({
    schema: rewardFields,
    defaultValues: reward ? valuesOf(reward) : { name: '', description: '', stock: null, value: null },
    submit: (values, version) =>
      reward ? update.mutateAsync({ ...values, version, id: reward.id }) : create.mutateAsync(values),
    editing: reward && {
      version: reward.version,
      loadLatest: async () => {
        const latest =
          (await trpcClient.loyalty.rewards.list.query()).find(({ id }) => id === reward.id) ?? reward;
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: onClose,
  });
  const { control } = form;

  return (
    <FormDialog
      form={form}
      title={reward ? 'Edit reward' : 'New reward'}
      description={reward && 'Requests already made keep their miles and value.'}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={control} name="name" label="Name" />
      <TextareaField control={control} name="description" label="Description" rows={2} />
      <FieldRow>
        <CountField control={control} name="miles" label="Miles" />
        <CountField control={control} name="stock" label="Stock" hint="Blank for no limit." />
      </FieldRow>
      <MoneyField
        control={control}
        name="value"
        label="Pesos off an invoice"
        hint="Blank for a gift or a service that you hand over."
      />
      {reward && <CheckboxField control={control} name="offered" label="Offered to members" />}
    </FormDialog>
  );
}
