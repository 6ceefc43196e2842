import { Flex } from '@chakra-ui/react';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { type EmailFields, emailFields } from '#shared/features/invoices.ts';
import { trpc } from '#web/app/trpc.ts';
import { useSentToast } from '#web/features/mail/use-sent-toast.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';

interface Props {
  title: string;
  clientId: string;
  /** Where the PDF that will be attached can be read. */
  pdf: string;
  send: (fields: EmailFields) => Promise<{ to: string }>;
  onClose: () => void;
}

function EmailForm({ title, to, pdf, send, onClose }: Props & { to: string | null }): ReactNode {
  const tellSent = useSentToast();
  const form = useActionForm({
    schema: emailFields,
    defaultValues: { to: to ?? '', message: '' },
    submit: send,
    onSaved: (sent) => {
      tellSent(`On its way to ${sent.to}`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={title}
      description="The PDF is attached."
      submitLabel="Send email"
      onClose={onClose}
    >
      <TextField control={form.control} name="to" label="To" />
      <TextareaField
        control={form.control}
        name="message"
        label="Message"
        hint="Optional. It goes above the amount and the date."
        rows={3}
      />
      <Flex>
        <ActionButton size="sm" action={{ label: 'Preview the PDF', icon: FileDown, href: pdf }} />
      </Flex>
    </FormDialog>
  );
}

function WithoutMail({ title, pdf, onClose }: Props): ReactNode {
  const form = useActionForm({
    schema: emailFields,
    defaultValues: {},
    submit: () => Promise.resolve(window.open(pdf, '_blank', 'noopener')),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={title} submitLabel="Open the PDF" onClose={onClose}>
      <Notice tone="info">
        Mail is not set up, so Lakbay cannot send this. Open the PDF and send it yourself, or ask an
        administrator to set up mail under Settings, Mail.
      </Notice>
    </FormDialog>
  );
}

/** Emails a finance document to a client's billing address. */
export function EmailDialog(props: Props): ReactNode {
  const { data, isPending } = trpc.invoices.recipient.useQuery({ clientId: props.clientId }, { gcTime: 0 });
  if (isPending) return null;
  return data?.isMailConfigured === false ? (
    <WithoutMail {...props} />
  ) : (
    <EmailForm {...props} to={data?.to ?? null} />
  );
}
