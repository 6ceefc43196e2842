import type { ReactNode } from 'react';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { ClientFields } from './client-fields.tsx';
import type { Client } from './client-labels.tsx';
import { BLANK_CLIENT, clientForm, valuesOf } from './client-values.ts';

interface NewProps {
  name?: string;
  onCreated: (client: Client) => unknown;
  onClose: () => void;
}

export function NewClientDialog({ name = '', onCreated, onClose }: NewProps): ReactNode {
  const ownerId = useViewer().id;
  const create = trpc.clients.create.useMutation();
  const form = useActionForm({
    schema: clientForm,
    defaultValues: { ...BLANK_CLIENT, name, ownerId },
    submit: (values) => create.mutateAsync(values),
    onSaved: (client) => {
      toast.success(`${client.name} added`);
      return onCreated(client);
    },
  });

  return (
    <FormDialog
      wide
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
    schema: clientForm,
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
    <FormDialog wide form={form} title="Edit client" submitLabel="Save changes" onClose={onClose}>
      <ClientFields control={form.control} editing={client} />
    </FormDialog>
  );
}
