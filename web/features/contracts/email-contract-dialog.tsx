import type { ReactNode } from 'react';
import { contractEmail } from '#shared/features/contracts.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ReachWarning } from '#web/features/client-links/reach-warning.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

interface Props {
  contract: RouterOutputs['contracts']['get'];
  isReminder: boolean;
  onClose: () => void;
}

export function EmailContractDialog({ contract, isReminder, onClose }: Props): ReactNode {
  const { id, number, version, clientEmail } = contract;
  const send = trpc.contracts.send.useMutation();
  const remind = trpc.contracts.remind.useMutation();
  const form = useActionForm({
    schema: contractEmail,
    defaultValues: { to: clientEmail ?? '', message: '' },
    submit: async (email) => {
      await (isReminder ? remind.mutateAsync({ id, email }) : send.mutateAsync({ id, version, email }));
      return email.to;
    },
    onSaved: (to) => {
      toast.success(`${isReminder ? 'Reminder' : 'Contract'} on its way`, { description: to });
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={isReminder ? `Remind them to sign ${number}` : `Send ${number} for signing`}
      description={
        isReminder ? 'Earlier links keep working.' : 'Once it is sent, its text can no longer be changed.'
      }
      submitLabel="Send"
      onClose={onClose}
    >
      <TextField control={form.control} name="to" type="email" label="To" />
      <TextareaField
        control={form.control}
        name="message"
        label="A word from you"
        hint="Optional. It goes above the link and the last day to sign."
      />
      <ReachWarning />
    </FormDialog>
  );
}
