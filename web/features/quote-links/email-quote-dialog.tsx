import type { ReactNode } from 'react';
import { emailQuoteInput } from '#shared/features/quote-links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ReachWarning } from '#web/features/client-links/reach-warning.tsx';
import type { Quote } from '#web/features/quotes/quote-labels.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

const fields = emailQuoteInput.omit({ id: true });

interface Props {
  quote: Quote;
  to: string;
  onClose: () => void;
}

export function EmailQuoteDialog({ quote, to, onClose }: Props): ReactNode {
  const email = trpc.quoteLinks.email.useMutation();
  const form = useActionForm({
    schema: fields,
    defaultValues: { to, message: '' },
    submit: (values) => email.mutateAsync({ ...values, id: quote.id }),
    onSaved: () => {
      toast.success('The email is in the outbox');
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={`Email ${quote.number}`}
      description={quote.status === 'draft' && 'It then counts as sent, and changes only as a new version.'}
      submitLabel="Send"
      onClose={onClose}
    >
      <ReachWarning />
      <TextField control={form.control} name="to" label="To" type="email" />
      <TextareaField
        control={form.control}
        name="message"
        label="Message"
        hint="Optional. The greeting, the link and the last valid day are added for you."
        rows={4}
      />
    </FormDialog>
  );
}
