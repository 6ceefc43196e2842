import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { BASE_CURRENCY, type Currency } from '#shared/currency.ts';
import { useCan } from '#web/app/viewer.ts';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { present } from '#web/ui/action.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { CurrencyField, sameFigure } from './currency-field.tsx';
import type { DocumentValues, LineValues } from './document-values.ts';

const KINDS = { standard: 'Standard', pass_through: 'Pass-through' };

/** What the closed details hold, so that nothing which moves a figure is out of sight. */
export function describeDetails({ discountPercent, kind, costCurrency, costRate }: LineValues): string {
  return present([
    discountPercent && `${discountPercent}% discount`,
    kind === 'pass_through' && 'Pass-through',
    costCurrency && costRate && `Cost at ₱${costRate} per ${costCurrency}`,
  ]).join(' · ');
}

interface Props {
  index: number;
  line: LineValues;
  currency: Currency;
}

export function LineDetails({ index, line, currency }: Props): ReactNode {
  const hasCost = useCan()('costs:view') && line.kind !== 'pass_through';
  const { control, setValue } = useFormContext<DocumentValues>();
  const at = `lines.${index}` as const;

  function switchCurrency(from: Currency, to: Currency): void {
    setValue(`${at}.costRate`, null);
    setValue(`${at}.unitCost`, sameFigure(line.unitCost, from, to));
  }

  return (
    <Grid
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', lg: '2fr repeat(4, 1fr)' }}
      gap="3"
      p="3"
      alignItems="start"
      borderRadius="l2"
      bg="bg.subtle"
      lgDown={{ '& > :first-of-type': { gridColumn: 'span 2' } }}
    >
      <SupplierPicker control={control} name={`${at}.supplierId`} label="Supplier" initial={line.supplier} />
      <DecimalField
        control={control}
        name={`${at}.discountPercent`}
        label="Discount"
        placeholder="0"
        suffix="%"
      />
      <SelectField
        control={control}
        name={`${at}.kind`}
        label="Kind"
        options={KINDS}
        hint={line.kind === 'pass_through' && 'Passed on in full, with no margin.'}
      />
      {hasCost && (
        <CurrencyField
          control={control}
          name={`${at}.costCurrency`}
          label="Cost currency"
          fallback={currency}
          onSwitch={switchCurrency}
        />
      )}
      {hasCost && line.costCurrency && line.costCurrency !== BASE_CURRENCY && (
        <DecimalField control={control} name={`${at}.costRate`} label={`Pesos per ${line.costCurrency}`} />
      )}
    </Grid>
  );
}
