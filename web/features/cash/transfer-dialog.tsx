import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { transferInput } from '#shared/features/cash.ts';
import { trpc } from '#web/app/trpc.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { useVoucherStart } from './use-voucher-start.ts';

export function TransferDialog({ from, onClose }: { from?: string; onClose: () => void }): ReactNode {
  const transfer = trpc.vouchers.transfer.useMutation();
  const form = useActionForm({
    schema: transferInput,
    defaultValues: { ...useVoucherStart(), fromAccountId: from },
    submit: (values) => transfer.mutateAsync(values),
    onSaved: ({ number }) => {
      toast.success(`${number} recorded`);
      onClose();
    },
  });
  const { control } = form;
  const [fromId, amount, fee] = useWatch({ control, name: ['fromAccountId', 'amount', 'fee'] });
  const source = trpc.cashAccounts.balances.useQuery().data?.find(({ id }) => id === fromId);
  const left = (source?.balance ?? 0) - (amount || 0) - (fee || 0);

  return (
    <FormDialog form={form} title="Transfer between accounts" submitLabel="Record transfer" onClose={onClose}>
      <FieldRow>
        <AccountField
          control={control}
          name="fromAccountId"
          label="From"
          hint={source && `It holds ${formatMoney(source.balance)}.`}
        />
        <AccountField control={control} name="toAccountId" label="To" />
      </FieldRow>
      <FieldRow>
        <MoneyField control={control} name="amount" label="Amount" />
        <MoneyField control={control} name="fee" label="Fee" hint="Paid on top of the amount." />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="date" label="Date" />
        <TextField control={control} name="description" label="Description" />
      </FieldRow>
      {source && amount > 0 && left < 0 && !form.isSaving && (
        <Notice tone="warning">
          This leaves {source.name} at {formatMoney(left)}.
        </Notice>
      )}
    </FormDialog>
  );
}
