import type { ReactNode } from 'react';
import { signatureInput } from '#shared/features/mailbox.ts';
import { trpc } from '#web/app/trpc.ts';
import { RichTextField } from '#web/features/mail/rich-text-field.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export function SignatureDialog({ html, onClose }: { html: string; onClose: () => void }): ReactNode {
  const save = trpc.emails.saveSignature.useMutation();
  const form = useActionForm({
    schema: signatureInput,
    defaultValues: { html },
    submit: (values) => save.mutateAsync(values),
    onSaved() {
      toast.success('Signature saved');
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Your signature"
      description="It is added at the foot of each email that you write."
      submitLabel="Save"
      onClose={onClose}
    >
      <RichTextField control={form.control} name="html" label="Signature" hideLabel autoFocus height={110} />
    </FormDialog>
  );
}
