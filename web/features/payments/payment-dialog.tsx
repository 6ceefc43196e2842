import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { isDay } from '#shared/days.ts';
import { METHOD_LABELS, paymentFilesPath } from '#shared/features/payments.ts';
import { useCan } from '#web/app/viewer.ts';
import { useClosedHint } from '#web/features/books/use-closed-hint.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { CurrencyField } from '#web/features/quotes/currency-field.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { ProofField, sendPaper } from './attach-button.tsx';
import { MoreFields, ReferenceWarning } from './payment-fields.tsx';
import { ShareFields } from './share-fields.tsx';
import { type PaymentTarget, usePaymentForm } from './use-payment-form.ts';
import { useToday } from './use-today.ts';

export function PaymentDialog({ onClose, ...target }: PaymentTarget & { onClose: () => void }): ReactNode {
  const verifies = useCan()('finance:create');
  const [proof, setProof] = useState<File>();
  const title = target.booking ? 'Record deposit' : 'Record payment';
  const { form, openInvoices, payable, currency, currencies, foreign, switchCurrency, surplus } =
    usePaymentForm(target, async ({ id, number, status }) => {
      toast.success(status === 'verified' ? `${number} recorded` : `${number} handed in for verification`);
      if (proof) {
        await sendPaper(paymentFilesPath(id), proof).catch((error: unknown) =>
          toast.refusal(error, `Attach the proof again on ${number}`),
        );
      }
      onClose();
    });
  const { control } = form;
  const today = useToday();
  const date = useWatch({ control, name: 'date' }) ?? '';
  const isPostDated = isDay(date) && date > today;
  const closedHint = useClosedHint(date);

  return (
    <FormDialog
      form={form}
      title={title}
      description={
        verifies
          ? target.booking &&
            `It goes towards ${target.booking.number}, and is applied when its invoice is issued.`
          : 'It waits for finance to verify it. The balance falls when they do.'
      }
      submitLabel={verifies ? title : 'Hand in payment'}
      onClose={onClose}
    >
      {!target.clientId && <ClientPicker control={control} name="clientId" label="Client" />}
      <FieldRow>
        <MoneyField control={control} name="amount" label="Amount" currency={currency} />
        <SelectField control={control} name="method" label="Method" options={METHOD_LABELS} />
      </FieldRow>
      {foreign && (
        <FieldRow>
          <CurrencyField
            control={control}
            name="currency"
            label="Paid in"
            currencies={currencies}
            fallback={currency}
            onSwitch={switchCurrency}
          />
          <DecimalField
            control={control}
            name="exchangeRate"
            label={`Pesos per ${foreign}`}
            hint="Change it if the money came at another rate."
          />
        </FieldRow>
      )}
      <FieldRow>
        <DayField
          control={control}
          name="date"
          label="Date"
          hint={isPostDated ? 'It cannot be verified before this day.' : closedHint}
        />
        <TextField control={control} name="reference" label="Reference" placeholder="Slip or cheque number" />
      </FieldRow>
      <ReferenceWarning control={control} isSaving={form.isSaving} />
      {openInvoices && (
        <Loaded query={openInvoices} skeleton={<LoadingState rows={2} />}>
          {() => (
            <>
              <ShareFields control={control} invoices={payable} />
              {surplus > 0 && (
                <Notice tone="info">
                  {formatMoney(surplus, currency)} will be kept as the client’s credit.
                </Notice>
              )}
              {surplus < 0 && (
                <Notice tone="warning">
                  The shares come to {formatMoney(-surplus, currency)} more than was paid.
                </Notice>
              )}
            </>
          )}
        </Loaded>
      )}
      <ProofField file={proof} onChange={setProof} />
      <MoreFields control={control} currency={currency} />
    </FormDialog>
  );
}
