import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { BASE_CURRENCY, formatMoney } from '#shared/currency.ts';
import { addDays } from '#shared/days.ts';
import {
  CLAIM_DAYS,
  correctCostInput,
  setCommissionInput,
  setDueDateInput,
} from '#shared/features/payables.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { useToday } from '#web/features/payments/use-today.ts';
import { CurrencyField, sameFigure } from '#web/features/quotes/currency-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import type { Line } from './labels.tsx';

interface Props {
  line: Line;
  onClose: () => void;
}

interface Editing<Values> {
  defaultValues: Values;
  editing: { version: number; loadLatest: () => Promise<{ version: number; values: Values }> };
  onSaved: () => void;
}

function editingLine<Values>({ line, onClose }: Props, valuesOf: (line: Line) => Values): Editing<Values> {
  return {
    defaultValues: valuesOf(line),
    editing: {
      version: line.version,
      loadLatest: async () => {
        const latest = await trpcClient.payables.get.query({ id: line.id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  };
}

const IDENTITY = { id: true, version: true } as const;
const correction = correctCostInput.omit(IDENTITY);

function correctionValues({
  cost,
  costMissing,
  currency,
  exchangeRate,
  supplier,
}: Line): z.input<typeof correction> {
  return {
    cost: costMissing ? undefined : cost,
    currency,
    exchangeRate: currency === BASE_CURRENCY ? null : exchangeRate,
    supplierId: supplier?.id ?? null,
    reason: '',
  };
}

export function CorrectDialog(props: Props): ReactNode {
  const { line, onClose } = props;
  const correct = trpc.payables.correct.useMutation();
  const form = useActionForm({
    ...editingLine(props, correctionValues),
    schema: correction,
    submit: (values, version) => correct.mutateAsync({ ...values, id: line.id, version }),
  });
  const { control, setValue } = form;
  const { cost, currency = line.currency } = useWatch({ control });
  const refund = line.paid - (cost ?? line.paid);
  const isUntouched = line.paid === 0 && line.commission === line.unsettled.commission;

  return (
    <FormDialog
      form={form}
      title={`Correct “${line.description}”`}
      submitLabel="Save correction"
      onClose={onClose}
    >
      {line.kind === 'standard' && (
        <MoneyField
          control={control}
          name="cost"
          label="Cost of the whole line"
          currency={currency}
          hint={
            refund > 0
              ? `${formatMoney(refund, currency)} will be due back from the supplier.`
              : 'The client’s invoice does not change.'
          }
        />
      )}
      {line.kind === 'standard' && isUntouched && (
        <FieldRow>
          <CurrencyField
            control={control}
            name="currency"
            label="Currency"
            fallback={line.currency}
            onSwitch={(from, to) => {
              setValue('exchangeRate', null);
              setValue('cost', sameFigure(cost, from, to) ?? undefined);
            }}
          />
          {currency !== BASE_CURRENCY && (
            <DecimalField control={control} name="exchangeRate" label={`Pesos per ${currency}`} />
          )}
        </FieldRow>
      )}
      <SupplierPicker control={control} name="supplierId" label="Supplier" initial={line.supplier} />
      <TextField control={control} name="reason" label="Reason" />
    </FormDialog>
  );
}

export function DueDateDialog({ of, ...props }: Props & { of: 'payable' | 'claim' }): ReactNode {
  const { line, onClose } = props;
  const setDueDate = trpc.payables.setDueDate.useMutation();
  const form = useActionForm({
    ...editingLine(props, ({ dueDate, claimDueDate }) => ({
      dueDate: (of === 'payable' ? dueDate : claimDueDate) ?? '',
    })),
    schema: setDueDateInput.pick({ dueDate: true }),
    submit: (values, version) => setDueDate.mutateAsync({ ...values, of, id: line.id, version }),
  });
  return (
    <FormDialog form={form} title="Change the date" submitLabel="Save" onClose={onClose}>
      <DayField control={form.control} name="dueDate" label={of === 'payable' ? 'Pay by' : 'Expected by'} />
    </FormDialog>
  );
}

export function CommissionDialog(props: Props): ReactNode {
  const { line, onClose } = props;
  const { currency, suggestedCommission: suggested } = line;
  const today = useToday();
  const setCommission = trpc.payables.setCommission.useMutation();
  const form = useActionForm({
    ...editingLine(props, ({ commission, claimDueDate }) => ({
      commission: commission || suggested?.amount,
      dueDate: claimDueDate ?? addDays(today, CLAIM_DAYS),
    })),
    schema: setCommissionInput.omit(IDENTITY),
    submit: (values, version) => setCommission.mutateAsync({ ...values, id: line.id, version }),
  });
  return (
    <FormDialog form={form} title="Commission from the supplier" submitLabel="Save" onClose={onClose}>
      <MoneyField
        control={form.control}
        name="commission"
        label="Commission"
        currency={currency}
        hint={
          suggested && `Its rate of ${suggested.percent}% gives ${formatMoney(suggested.amount, currency)}.`
        }
      />
      <DayField control={form.control} name="dueDate" label="Expected by" />
    </FormDialog>
  );
}
