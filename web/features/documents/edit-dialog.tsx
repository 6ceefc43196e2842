import type { ReactNode } from 'react';
import type * as z from 'zod';
import { DOCUMENT_STATUSES, documentFields } from '#shared/features/documents.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { FiledDocument } from './document-labels.tsx';
import { FilingFields, useTypeOptions } from './filing-fields.tsx';

const forClients = documentFields.refine(({ clientId }) => clientId, {
  path: ['clientId'],
  message: 'Choose a client',
});

function editable({ version, title, type, status, client, booking, traveller }: FiledDocument): {
  version: number;
  values: z.input<typeof documentFields>;
} {
  const filing = {
    clientId: client?.id ?? null,
    bookingId: booking?.id ?? null,
    travellerId: traveller?.id ?? null,
  };
  return { version, values: { title, type, status, ...filing } };
}

export function EditDialog({
  document,
  onClose,
}: {
  document: FiledDocument;
  onClose: () => void;
}): ReactNode {
  const { id } = document;
  const mayBeAgencys = useCan()('tools_settings:edit');
  const update = trpc.documents.update.useMutation();
  const form = useActionForm({
    schema: mayBeAgencys || document.trip ? documentFields : forClients,
    defaultValues: editable(document).values,
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: document.version,
      loadLatest: async () => editable(await trpcClient.documents.get.query({ id })),
    },
    onSaved: onClose,
  });

  return (
    <FormDialog form={form} title="Edit document" submitLabel="Save changes" onClose={onClose}>
      <TextField control={form.control} name="title" label="Title" />
      <FieldRow>
        <SelectField control={form.control} name="type" label="Type" options={useTypeOptions()} />
        <SelectField control={form.control} name="status" label="Status" options={DOCUMENT_STATUSES} />
      </FieldRow>
      <FilingFields form={form} mayBeAgencys={mayBeAgencys} />
    </FormDialog>
  );
}
