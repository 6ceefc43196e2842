import type { ReactNode } from 'react';
import { sendEmailInput } from '#shared/features/mail.ts';
import { queryClient, trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

/** By then the worker has usually sent it, and the page can say so. */
const REFRESH_AFTER_MS = 5000;

interface Props {
  clientId: string;
  to: string;
  onClose: () => void;
}

export function EmailDialog({ clientId, to, onClose }: Props): ReactNode {
  const send = trpc.emails.send.useMutation();
  const form = useActionForm({
    schema: sendEmailInput,
    defaultValues: { clientId, to, subject: '', body: '' },
    submit: (values) => send.mutateAsync(values),
    onSaved: () => {
      toast.success('Email is in the outbox', { description: 'The timeline shows when it has gone.' });
      setTimeout(() => void queryClient.invalidateQueries(), REFRESH_AFTER_MS);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title="Write an email"
      description={`To ${to}`}
      submitLabel="Send"
      onClose={onClose}
    >
      <TextField control={form.control} name="subject" label="Subject" />
      <TextareaField control={form.control} name="body" label="Message" rows={9} />
    </FormDialog>
  );
}
