import { Flex, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { EXPENSE_CATEGORIES, expenseInput, MAX_RECEIPT_SIZE, receiptPath } from '#shared/features/cash.ts';
import { trpc } from '#web/app/trpc.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { toast } from '#web/ui/toast.ts';
import { uploadFile } from '#web/ui/upload.ts';
import { ReceiptButton } from './receipt-button.tsx';
import { useVoucherStart } from './use-voucher-start.ts';

export function ExpenseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [receipt, setReceipt] = useState<File>();
  const record = trpc.vouchers.recordExpense.useMutation();
  const upload = useMutation({
    mutationFn: ({ id, file }: { id: string; file: File }) => uploadFile(receiptPath(id), file),
  });
  const form = useActionForm({
    schema: expenseInput,
    defaultValues: { ...useVoucherStart(), payee: '' },
    submit: (values) => record.mutateAsync(values),
    onSaved: async ({ id, number }) => {
      try {
        if (receipt) await upload.mutateAsync({ id, file: receipt });
        toast.success(`${number} recorded`);
      } catch (error) {
        toast.refusal(new Error(`${number} was recorded without its receipt. ${readRefusal(error).message}`));
      }
      onClose();
    },
  });
  const { control } = form;

  return (
    <FormDialog
      form={form}
      title="Record expense"
      description="For running the office. What a trip costs is paid from its booking."
      submitLabel="Record expense"
      onClose={onClose}
    >
      <FieldRow>
        <TextField control={control} name="payee" label="Paid to" />
        <SelectField control={control} name="category" label="Category" options={EXPENSE_CATEGORIES} />
      </FieldRow>
      <FieldRow>
        <MoneyField control={control} name="amount" label="Amount" />
        <AccountField control={control} name="cashAccountId" label="Paid from" />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="date" label="Date" />
        <TextField control={control} name="description" label="Description" />
      </FieldRow>
      <Flex gap="3" align="center">
        <ReceiptButton label={receipt ? 'Change receipt' : 'Attach receipt'} onChoose={setReceipt} />
        <Text color="fg.muted" truncate>
          {receipt?.name ?? `A PDF or photo, up to ${MAX_RECEIPT_SIZE}`}
        </Text>
      </Flex>
    </FormDialog>
  );
}
