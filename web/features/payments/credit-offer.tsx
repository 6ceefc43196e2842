import { Flex } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { applyCreditInput } from '#shared/features/payments.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Invoice } from '#web/features/invoices/invoice-labels.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';

interface Props {
  invoice: Invoice;
  credit: Minor;
  onClose: () => void;
}

function ApplyCreditDialog({ invoice, credit, onClose }: Props): ReactNode {
  const { id: invoiceId, number, balance, currency } = invoice;
  const [idempotencyKey] = useState(newKey);
  const apply = trpc.payments.applyCredit.useMutation();
  const form = useActionForm({
    schema: applyCreditInput.pick({ amount: true }),
    defaultValues: { amount: Math.min(credit, balance) },
    submit: ({ amount }) => apply.mutateAsync({ invoiceId, amount, idempotencyKey }),
    onSaved: () => {
      toast.success(`Credit applied to ${number}`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={`Apply credit to ${number}`}
      description={`${formatMoney(credit, currency)} of credit, against a balance of ${formatMoney(balance, currency)}.`}
      submitLabel="Apply credit"
      onClose={onClose}
    >
      <MoneyField control={form.control} name="amount" label="Amount" currency={currency} />
    </FormDialog>
  );
}

/** Shown on an open invoice whose client has credit. */
export function CreditOffer({ invoice }: { invoice: Invoice }): ReactNode {
  const enabled = useCan()('finance:create') && invoice.abilities.collect;
  const [isOpen, setOpen] = useState(false);
  const { data: credit = 0 } = trpc.payments.creditFor.useQuery({ invoiceId: invoice.id }, { enabled });
  return (
    <>
      {enabled && credit > 0 && (
        <Notice tone="info">
          <Flex gap="3" justify="space-between" wrap="wrap">
            {invoice.client.name} has {formatMoney(credit, invoice.currency)} of credit.
            <Flex my="-1">
              <ActionButton size="xs" action={{ label: 'Apply credit', run: () => setOpen(true) }} />
            </Flex>
          </Flex>
        </Notice>
      )}
      {isOpen && <ApplyCreditDialog invoice={invoice} credit={credit} onClose={() => setOpen(false)} />}
    </>
  );
}
