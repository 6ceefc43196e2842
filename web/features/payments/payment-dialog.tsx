import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { isDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { useCan } from '#web/app/viewer.ts';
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
import { ShareFields } from './share-fields.tsx';
import { type PaymentTarget, usePaymentForm } from './use-payment-form.ts';
import { useToday } from './use-today.ts';

export function PaymentDialog({ onClose, ...target }: PaymentTarget & { onClose: () => void }): ReactNode {
  const verifies = useCan()('finance:create');
  const { form, openInvoices, payable, currency, currencies, foreign, switchCurrency, surplus } =
    usePaymentForm(target, ({ number, status }) => {
      toast.success(status === 'verified' ? `${number} recorded` : `${number} handed in for verification`);
      onClose();
    });
  const { control } = form;
  const today = useToday();
  const date = useWatch({ control, name: 'date' }) ?? '';
  const isPostDated = isDay(date) && date > today;

  return (
    <FormDialog
      form={form}
      title="Record payment"
      description={!verifies && 'It waits for finance to verify it. The balance falls when they do.'}
      submitLabel={verifies ? 'Record payment' : 'Hand in payment'}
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
            hint="The invoice’s rate, unless you enter the day’s."
          />
        </FieldRow>
      )}
      <FieldRow>
        <DayField
          control={control}
          name="date"
          label="Date"
          hint={isPostDated && 'It cannot be verified before this day.'}
        />
        <TextField control={control} name="reference" label="Reference" placeholder="Slip or cheque number" />
      </FieldRow>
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
    </FormDialog>
  );
}
