import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Control, useWatch } from 'react-hook-form';
import { CURRENCIES, formatMoney } from '#shared/currency.ts';
import type { ChangeKind } from '#shared/features/cancellation.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { ChangeValues } from './change-form.ts';
import type { Line } from './change-labels.ts';

const LINE_KINDS = {
  standard: 'Sold by us',
  pass_through: 'Passed on at cost',
  paid_direct: 'Paid direct to the supplier',
};
const CURRENCY_OPTIONS = Object.fromEntries(CURRENCIES.map((code) => [code, code]));

interface Props {
  control: Control<ChangeValues>;
  booking: Booking;
}

export function LineFields({
  control,
  booking: { currency },
  kind,
  line,
  at,
}: Props & { kind: ChangeKind; line: Line; at: number }): ReactNode {
  // Without the costs permission the supplier's currency is unknown, so no amount can be typed in it.
  const { costCurrency } = line;
  return (
    <Stack role="group" aria-label={line.description} gap="3" p="3" borderWidth="1px" borderRadius="l3">
      <Flex gap="3" justify="space-between" wrap="wrap">
        <Text fontWeight="medium" overflowWrap="anywhere">
          {line.description}
        </Text>
        <Text color="fg.muted" fontVariantNumeric="tabular-nums">
          {line.quantity} × {formatMoney(line.unitPrice, currency)}
        </Text>
      </Flex>
      {kind === 'change' && (
        <FieldRow>
          <DecimalField control={control} name={`lines.${at}.quantity`} label="Quantity" />
          <MoneyField
            control={control}
            name={`lines.${at}.unitPrice`}
            label="Unit price"
            currency={currency}
          />
          {costCurrency && line.kind === 'standard' && (
            <MoneyField
              control={control}
              name={`lines.${at}.unitCost`}
              label="Unit cost"
              currency={costCurrency}
            />
          )}
        </FieldRow>
      )}
      <FieldRow>
        {kind === 'cancel_traveller' && (
          <DecimalField control={control} name={`lines.${at}.quantity`} label="Quantity left" />
        )}
        {costCurrency && line.kind !== 'paid_direct' && !line.isCharge && (
          <MoneyField
            control={control}
            name={`lines.${at}.penalty`}
            label="Supplier’s penalty"
            currency={costCurrency}
          />
        )}
        {line.kind === 'paid_direct' && (
          <Text color="fg.muted">The client settles any penalty with the supplier.</Text>
        )}
        {costCurrency && line.kind !== 'paid_direct' && !line.isCharge && (
          <MoneyField
            control={control}
            name={`lines.${at}.charge`}
            label="Of which the client pays"
            currency={currency}
            placeholder="All of it"
          />
        )}
      </FieldRow>
    </Stack>
  );
}

export function NewLineFields({ control, booking: { currency } }: Props): ReactNode {
  const seesCosts = useCan()('costs:view');
  const [kind, costCurrency] = useWatch({ control, name: ['add.0.kind', 'add.0.costCurrency'] });
  return (
    <>
      <TextField control={control} name="add.0.description" label="Description" />
      <FieldRow>
        <SelectField control={control} name="add.0.kind" label="Kind" options={LINE_KINDS} />
        <SupplierPicker control={control} name="add.0.supplierId" label="Supplier" />
      </FieldRow>
      <FieldRow>
        <DecimalField control={control} name="add.0.quantity" label="Quantity" />
        <MoneyField control={control} name="add.0.unitPrice" label="Unit price" currency={currency} />
      </FieldRow>
      {seesCosts && kind === 'standard' && (
        <FieldRow>
          <SelectField
            control={control}
            name="add.0.costCurrency"
            label="Cost currency"
            options={CURRENCY_OPTIONS}
          />
          <MoneyField control={control} name="add.0.unitCost" label="Unit cost" currency={costCurrency} />
        </FieldRow>
      )}
    </>
  );
}
