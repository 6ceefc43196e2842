import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import type * as z from 'zod';
import { createClientInput } from '#shared/features/clients.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { BirthdayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { type Client, formatPhone, HOTNESS_LABELS, KIND_LABELS, STATUS_LABELS } from './client-labels.tsx';

type Values = z.input<typeof createClientInput>;

const BLANK: Values = {
  name: '',
  kind: 'person',
  email: '',
  phone: '',
  company: '',
  birthday: null,
  address: '',
  status: 'lead',
  hotness: 'warm',
};

function valuesOf({ name, kind, email, phone, company, birthday, address, status, hotness }: Client): Values {
  return {
    name,
    kind,
    email: email ?? '',
    phone: formatPhone(phone),
    company: company ?? '',
    birthday,
    address: address ?? '',
    status,
    hotness,
  };
}

function ClientFields({ control }: { control: Control<Values> }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField control={control} name="name" label="Name" />
        <SegmentedField control={control} name="kind" label="Type" options={KIND_LABELS} />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="email" label="Email" type="email" />
        <TextField control={control} name="phone" label="Phone" type="tel" />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="company" label="Company" />
        <BirthdayField control={control} name="birthday" label="Birthday" />
      </FieldRow>
      <TextareaField control={control} name="address" label="Address" rows={2} />
      <FieldRow>
        <SegmentedField control={control} name="status" label="Status" options={STATUS_LABELS} />
        <SegmentedField control={control} name="hotness" label="Hotness" options={HOTNESS_LABELS} />
      </FieldRow>
    </>
  );
}

interface NewProps {
  name?: string;
  onCreated: (client: Client) => unknown;
  onClose: () => void;
}

export function NewClientDialog({ name = '', onCreated, onClose }: NewProps): ReactNode {
  const create = trpc.clients.create.useMutation();
  const form = useActionForm({
    schema: createClientInput,
    defaultValues: { ...BLANK, name },
    submit: (values) => create.mutateAsync(values),
    onSaved: (client) => {
      toast.success(`${client.name} added`);
      return onCreated(client);
    },
  });

  return (
    <FormDialog
      form={form}
      title="New client"
      description="Only the name is required."
      submitLabel="Create client"
      onClose={onClose}
    >
      <ClientFields control={form.control} />
    </FormDialog>
  );
}

export function EditClientDialog({ client, onClose }: { client: Client; onClose: () => void }): ReactNode {
  const { id } = client;
  const update = trpc.clients.update.useMutation();
  const form = useActionForm({
    schema: createClientInput,
    defaultValues: valuesOf(client),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: client.version,
      loadLatest: async () => {
        const latest = await trpcClient.clients.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });

  return (
    <FormDialog form={form} title="Edit client" submitLabel="Save changes" onClose={onClose}>
      <ClientFields control={form.control} />
    </FormDialog>
  );
}
