import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { mergePath } from '#shared/features/merge.ts';
import { id } from '#shared/fields.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';

const schema = z.object({ mergeId: id });

export function MergeWithDialog({ keepId, onClose }: { keepId: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const form = useActionForm({
    schema,
    defaultValues: { mergeId: '' },
    submit: ({ mergeId }) => trpcClient.clients.previewMerge.query({ keepId, mergeId }),
    onSaved: ({ merge }) => navigate(mergePath(keepId, merge.id)),
  });
  return (
    <FormDialog
      form={form}
      title="Merge with a duplicate"
      description="You compare the two before anything changes."
      submitLabel="Compare"
      onClose={onClose}
    >
      <ClientPicker control={form.control} name="mergeId" label="The duplicate" />
    </FormDialog>
  );
}
