import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { BASE_CURRENCY, formatMoney } from '#shared/currency.ts';
import { refundInput } from '#shared/features/payments.ts';
import { trpc } from '#web/app/trpc.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { useClosedHint } from '#web/features/books/use-closed-hint.ts';
import { CheckboxField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Payment } from './payment-labels.ts';
import { useToday } from './use-today.ts';

const schema = refundInput.omit({ paymentId: true, idempotencyKey: true });

export function RefundDialog({ payment, onClose }: { payment: Payment; onClose: () => void }): ReactNode {
  const { id: paymentId, currency, refundable, unallocated } = payment;
  const [idempotencyKey] = useState(newKey);
  const refund = trpc.payments.refund.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: {
      amount: Math.min(unallocated, refundable) || undefined,
      reason: '',
      date: useToday(),
      cashAccountId: payment.cashAccount.id,
      creditNote: false,
    },
    submit: (values) => refund.mutateAsync({ ...values, paymentId, idempotencyKey }),
    onSaved: ({ number }) => {
      toast.success(`${number} recorded`);
      onClose();
    },
  });
  const { control } = form;
  const closedHint = useClosedHint(useWatch({ control, name: 'date' }));
  const [amount, invoiceId, creditNote] = useWatch({ control, name: ['amount', 'invoiceId', 'creditNote'] });
  const invoices = payment.allocations.filter(({ status }) => status === 'applied');
  const offInvoices = (amount || 0) - (invoiceId ? 0 : unallocated);

  return (
    <FormDialog
      form={form}
      title={`Refund ${payment.number}`}
      description={`Up to ${formatMoney(refundable, currency)} can be given back.`}
      submitLabel="Record refund"
      onClose={onClose}
    >
      <FieldRow>
        <MoneyField control={control} name="amount" label="Amount" currency={currency} />
        <DayField control={control} name="date" label="Date" hint={closedHint} />
      </FieldRow>
      <TextField control={control} name="reason" label="Reason" />
      <FieldRow>
        <AccountField control={control} name="cashAccountId" label="Paid from" />
        {currency !== BASE_CURRENCY && (
          <DecimalField
            control={control}
            name="exchangeRate"
            label={`Pesos per ${currency}`}
            hint="The day’s rate, if left blank."
          />
        )}
      </FieldRow>
      {invoices.length > (unallocated > 0 ? 0 : 1) && (
        <SelectField
          control={control}
          name="invoiceId"
          label="Take it off"
          placeholder={
            unallocated > 0 ? 'What is unused, then the latest invoice' : 'The latest invoice first'
          }
          options={Object.fromEntries(invoices.map((each) => [each.invoiceId, each.invoiceNumber]))}
        />
      )}
      {offInvoices > 0 && amount <= refundable && (
        <>
          <CheckboxField control={control} name="creditNote" label="Issue a credit note with it" />
          <Notice tone="info">
            {creditNote
              ? `The sale and its commission fall by ${formatMoney(offInvoices, currency)}. The client owes no more than before.`
              : `The client will owe ${formatMoney(offInvoices, currency)} again.`}
          </Notice>
        </>
      )}
    </FormDialog>
  );
}
