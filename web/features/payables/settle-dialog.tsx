import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { BASE_CURRENCY, formatMoney } from '#shared/currency.ts';
import { MAX_SUPPLIER_SHARES, type SupplierPaymentKind } from '#shared/features/payables.ts';
import { trpc } from '#web/app/trpc.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { useClosedHint } from '#web/features/books/use-closed-hint.ts';
import { present } from '#web/ui/action.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { dayText, type Line, saleNumber, SETTLE_LABELS } from './labels.tsx';
import { useSettleForm } from './use-settle-form.ts';

const OTHER_LINES = 5;

export interface Settlement {
  kind: SupplierPaymentKind;
  /** Of one supplier, in one currency. */
  chosen: [Line, ...Line[]];
}

/** Pays a supplier, or receives its money. Its next few open lines are offered too, left blank. */
export function SettleDialog({ kind, chosen, onClose }: Settlement & { onClose: () => void }): ReactNode {
  const [{ supplier, currency }] = chosen;
  const isPayment = kind === 'payment';
  const { form, tableRate, total, pesos } = useSettleForm({ kind, currency, chosen, onClose });
  const { control } = form;
  const closedHint = useClosedHint(useWatch({ control, name: 'date' }));
  const open = trpc.payables.list.useQuery(
    { side: isPayment ? 'payable' : 'claim', supplierId: supplier?.id, limit: MAX_SUPPLIER_SHARES },
    { enabled: supplier !== null },
  );
  const others = (supplier ? (open.data?.items ?? []) : [])
    .filter(
      (line) =>
        line.currency === currency && line.unsettled[kind] > 0 && !chosen.some(({ id }) => id === line.id),
    )
    .slice(0, OTHER_LINES);

  return (
    <FormDialog
      form={form}
      title={present([SETTLE_LABELS[kind], supplier?.name]).join(' · ')}
      submitLabel={isPayment ? 'Record payment' : 'Record receipt'}
      onClose={onClose}
    >
      {[...chosen, ...others].map((line) => (
        <MoneyField
          key={line.id}
          control={control}
          name={`amounts.${line.id}`}
          currency={currency}
          label={`${line.description} · ${saleNumber(line)}`}
          hint={`${formatMoney(line.unsettled[kind], currency)} due ${dayText(isPayment ? line.dueDate : line.claimDueDate)}`}
        />
      ))}
      <FieldRow>
        <AccountField
          control={control}
          name="cashAccountId"
          label={isPayment ? 'Paid from' : 'Received into'}
        />
        <DayField control={control} name="date" label="Date" hint={closedHint} />
      </FieldRow>
      {currency !== BASE_CURRENCY && (
        <DecimalField
          control={control}
          name="exchangeRate"
          label={`Pesos per ${currency}`}
          placeholder={tableRate}
          hint={`The rate that the money moved at. It was sold at ${chosen[0].exchangeRate}.`}
        />
      )}
      {kind === 'commission' && (
        <MoneyField
          control={control}
          name="withheld"
          label="Tax withheld"
          hint="It is part of the amount above."
        />
      )}
      <FieldRow>
        <TextField control={control} name="reference" label="Reference" />
        <MoneyField control={control} name="fee" label="Bank fee" />
      </FieldRow>
      <Flex role="status" justify="space-between" gap="3" px="3" py="2" borderRadius="l2" bg="bg.subtle">
        <Text color="fg.muted">{isPayment ? 'Leaves the account' : 'Reaches the account'}</Text>
        <Text fontWeight="semibold" fontVariantNumeric="tabular-nums">
          {pesos === undefined ? formatMoney(total, currency) : formatMoney(pesos)}
        </Text>
      </Flex>
    </FormDialog>
  );
}
