import { SimpleGrid } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Control, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { BASE_CURRENCY, type Currency, type DecimalText, type Minor } from '#shared/currency.ts';
import {
  openAccountInput,
  openDepositInput,
  openInvoiceInput,
  openPayableInput,
} from '#shared/features/opening.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { trpc } from '#web/app/trpc.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { CurrencyField, sameFigure } from '#web/features/quotes/currency-field.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import { newKey } from '#web/ui/form/new-key.ts';

interface Props {
  onClose: () => void;
}

interface MoneyValues {
  amount: Minor;
  currency?: Currency;
  exchangeRate?: DecimalText | null;
}

const KEYLESS = { idempotencyKey: true } as const;
const accountSchema = openAccountInput.omit(KEYLESS);
const invoiceSchema = openInvoiceInput.omit(KEYLESS);
const depositSchema = openDepositInput.omit(KEYLESS);
const payableSchema = openPayableInput.omit(KEYLESS);
type DepositValues = z.input<typeof depositSchema>;

function Pair({ children }: { children: ReactNode }): ReactNode {
  return (
    <SimpleGrid columns={2} gap="4">
      {children}
    </SimpleGrid>
  );
}

function AmountFields<Values extends MoneyValues>(props: {
  form: ActionForm<Values>;
  label: string;
}): ReactNode {
  // A form's type does not narrow to the fields that it shares with others.
  const { control, setValue, getValues } = props.form as unknown as ActionForm<MoneyValues>;
  const currency = useWatch({ control, name: 'currency' }) ?? BASE_CURRENCY;

  function switchCurrency(from: Currency, to: Currency): void {
    setValue('amount', sameFigure(getValues('amount'), from, to) ?? NaN);
    setValue('exchangeRate', null);
  }

  return (
    <>
      <Pair>
        <MoneyField control={control} name="amount" label={props.label} currency={currency} />
        <CurrencyField
          control={control}
          name="currency"
          label="Currency"
          fallback={BASE_CURRENCY}
          onSwitch={switchCurrency}
        />
      </Pair>
      {currency !== BASE_CURRENCY && (
        <DecimalField
          control={control}
          name="exchangeRate"
          label={`Pesos for 1 ${currency}`}
          hint="The rate in your old books. Left blank, it is the table’s for the day before the start."
        />
      )}
    </>
  );
}

export function AccountDialog({ onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const add = trpc.opening.addAccount.useMutation();
  const form = useActionForm({
    schema: accountSchema,
    defaultValues: {},
    submit: (values) => add.mutateAsync({ ...values, idempotencyKey }),
    onSaved: onClose,
  });
  const { control } = form;

  return (
    <FormDialog form={form} title="Add an account’s balance" submitLabel="Add" onClose={onClose}>
      <AccountField control={control} name="cashAccountId" label="Account" placeholder="Choose an account" />
      <MoneyField
        control={control}
        name="amount"
        label="Balance"
        hint="Put a minus sign before an overdraft."
      />
    </FormDialog>
  );
}

export function InvoiceDialog({ onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const add = trpc.opening.addInvoice.useMutation();
  const form = useActionForm({
    schema: invoiceSchema,
    defaultValues: { number: '', description: 'Balance brought forward' },
    submit: (values) => add.mutateAsync({ ...values, idempotencyKey }),
    onSaved: onClose,
  });
  const { control } = form;

  return (
    <FormDialog form={form} title="Add an open invoice" submitLabel="Add" onClose={onClose}>
      <ClientPicker control={control} name="clientId" label="Client" />
      <TextField control={control} name="number" label="Old number" />
      <Pair>
        <DayField control={control} name="issueDate" label="Invoice date" />
        <DayField control={control} name="dueDate" label="Due date" />
      </Pair>
      <AmountFields form={form} label="Still owed" />
      <TextField control={control} name="description" label="What it was for" />
    </FormDialog>
  );
}

function BookingChoice({
  clientId,
  control,
}: {
  clientId: string;
  control: Control<DepositValues>;
}): ReactNode {
  const { data } = trpc.bookings.list.useQuery({ clientId, view: 'unbilled' });
  if (!data?.items.length) return null;
  return (
    <SelectField
      control={control}
      name="bookingId"
      label="Booking"
      placeholder="None: keep it as their credit"
      hint="A booking’s deposit is applied when its invoice is issued."
      options={Object.fromEntries(data.items.map(({ id, number, title }) => [id, `${number} · ${title}`]))}
    />
  );
}

export function DepositDialog({ onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const add = trpc.opening.addDeposit.useMutation();
  const form = useActionForm({
    schema: depositSchema,
    defaultValues: { method: 'bank_transfer', description: '' },
    submit: (values) => add.mutateAsync({ ...values, idempotencyKey }),
    onSaved: onClose,
  });
  const { control, setValue } = form;
  const clientId = useWatch({ control, name: 'clientId' });
  useEffect(() => setValue('bookingId', null), [setValue, clientId]);

  return (
    <FormDialog form={form} title="Add a deposit that you held" submitLabel="Add" onClose={onClose}>
      <ClientPicker control={control} name="clientId" label="Client" />
      {clientId && <BookingChoice clientId={clientId} control={control} />}
      <AmountFields form={form} label="Still held" />
      <Pair>
        <DayField control={control} name="date" label="Received on" />
        <SelectField control={control} name="method" label="Method" options={METHOD_LABELS} />
      </Pair>
      <TextField control={control} name="description" label="What it is for" />
    </FormDialog>
  );
}

export function PayableDialog({ onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const add = trpc.opening.addPayable.useMutation();
  const form = useActionForm({
    schema: payableSchema,
    defaultValues: { description: '' },
    submit: (values) => add.mutateAsync({ ...values, idempotencyKey }),
    onSaved: onClose,
  });
  const { control } = form;

  return (
    <FormDialog form={form} title="Add a payable" submitLabel="Add" onClose={onClose}>
      <SupplierPicker control={control} name="supplierId" label="Supplier" />
      <TextField control={control} name="description" label="What it is for" />
      <AmountFields form={form} label="Still owed" />
      <DayField control={control} name="dueDate" label="Due date" />
    </FormDialog>
  );
}
