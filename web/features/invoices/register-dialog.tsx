import type { ReactNode } from 'react';
import { registerInvoiceInput } from '#shared/features/invoices.ts';
import { trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Invoice } from './invoice-labels.tsx';

const schema = registerInvoiceInput.pick({ registeredNumber: true });
const editable = ({
  version,
  registeredNumber,
}: Invoice): { version: number; values: { registeredNumber: string } } => ({
  version,
  values: { registeredNumber: registeredNumber ?? '' },
});

export function RegisterDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const { id } = invoice;
  const utils = trpc.useUtils();
  const register = trpc.invoices.register.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: editable(invoice).values,
    submit: (values, version) => register.mutateAsync({ ...values, id, version }),
    editing: {
      version: invoice.version,
      loadLatest: async () => editable(await utils.client.invoices.get.query({ id })),
    },
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Registered invoice"
      description={`The BIR-registered invoice that you wrote for ${invoice.number}.`}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={form.control} name="registeredNumber" label="Its number" />
    </FormDialog>
  );
}
