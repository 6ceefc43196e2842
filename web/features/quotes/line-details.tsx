import { Button, Flex, Grid } from '@chakra-ui/react';
import { ArrowDown, ArrowUp, Baby } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { BASE_CURRENCY, type Currency } from '#shared/currency.ts';
import { hasOwnCost, PAID_DIRECT_NOTE } from '#shared/lines.ts';
import { useCan } from '#web/app/viewer.ts';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { present } from '#web/ui/action.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { CurrencyField, sameFigure } from './currency-field.tsx';
import type { LinePath, LinesForm, LineValues } from './document-values.ts';

const AGE_GROUPS = { adult: 'Adults', child: 'Children' };
const KINDS = { standard: 'Standard', pass_through: 'Pass-through', paid_direct: 'Paid direct' };
const KIND_HINTS = {
  standard: undefined,
  pass_through: 'Passed on in full, with no margin.',
  paid_direct: `${PAID_DIRECT_NOTE}.`,
};

/** What the closed details hold, so that nothing which moves a figure is out of sight. */
export function describeDetails({
  ageGroup,
  discountPercent,
  kind,
  costCurrency,
  costRate,
}: LineValues): string {
  return present([
    ageGroup && `${AGE_GROUPS[ageGroup]} only`,
    discountPercent && `${discountPercent}% discount`,
    kind === 'pass_through' && 'Pass-through',
    kind === 'paid_direct' && PAID_DIRECT_NOTE,
    costCurrency && costRate && `Cost at ₱${costRate} per ${costCurrency}`,
  ]).join(' · ');
}

interface Props {
  at: LinePath;
  move: (by: -1 | 1) => void;
  /** Only on a quote. */
  onAddChildPrice: ((line: LineValues) => void) | undefined;
  line: LineValues;
  currency: Currency;
}

export function LineDetails({ at, line, currency, move, onAddChildPrice }: Props): ReactNode {
  const hasCost = useCan()('costs:view') && hasOwnCost(line);
  const { control, setValue } = useFormContext<LinesForm>();

  function switchCurrency(from: Currency, to: Currency): void {
    setValue(`${at}.costRate`, null);
    setValue(`${at}.unitCost`, sameFigure(line.unitCost, from, to));
  }

  return (
    <Grid
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', lg: '2fr repeat(5, 1fr)' }}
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
        hint={KIND_HINTS[line.kind ?? 'standard']}
      />
      {onAddChildPrice && (
        <SelectField
          control={control}
          name={`${at}.ageGroup`}
          label="For"
          placeholder="Everyone"
          options={AGE_GROUPS}
        />
      )}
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
      <Flex gridColumn="1 / -1" gap="2" wrap="wrap">
        {onAddChildPrice && line.ageGroup !== 'child' && (
          <Button size="sm" variant="outline" onClick={() => onAddChildPrice(line)}>
            <Baby />
            Add child price
          </Button>
        )}
        <Button size="sm" variant="outline" onClick={() => move(-1)}>
          <ArrowUp />
          Move up
        </Button>
        <Button size="sm" variant="outline" onClick={() => move(1)}>
          <ArrowDown />
          Move down
        </Button>
      </Flex>
    </Grid>
  );
}
