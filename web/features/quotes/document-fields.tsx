import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { useCan } from '#web/app/viewer.ts';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { CurrencyField, sameFigure } from './currency-field.tsx';
import { type LinesForm, type LinesPath, liveTotals } from './document-values.ts';

/** The currency and, for a foreign one, its rate. */
export function PricingFields(): ReactNode {
  const { control, getValues, setValue } = useFormContext<LinesForm>();
  const currency = useWatch({ control, name: 'currency' }) ?? BASE_CURRENCY;

  function switchCurrency(from: Currency, to: Currency): void {
    const oldRate = getValues('exchangeRate');
    setValue('exchangeRate', null);
    const { options, plan = [] } = getValues();
    const paths: LinesPath[] = options?.map((_, position) => `options.${position}.lines` as const) ?? [
      'lines',
    ];
    for (const path of paths) {
      for (const [index, { unitPrice, unitCost, costCurrency, costRate }] of (
        getValues(path) ?? []
      ).entries()) {
        setValue(`${path}.${index}.unitPrice`, sameFigure(unitPrice, from, to));
        // A cost that was entered is still owed in the currency that it was entered in.
        if (!unitCost || costCurrency) continue;
        setValue(`${path}.${index}.costCurrency`, from);
        setValue(`${path}.${index}.costRate`, costRate ?? oldRate ?? null);
      }
    }
    for (const [index, { amount }] of plan.entries())
      setValue(`plan.${index}.amount`, sameFigure(amount, from, to));
  }

  return (
    <>
      <CurrencyField
        control={control}
        name="currency"
        label="Currency"
        fallback={BASE_CURRENCY}
        onSwitch={switchCurrency}
      />
      {currency !== BASE_CURRENCY && (
        <DecimalField control={control} name="exchangeRate" label={`Pesos per ${currency}`} />
      )}
    </>
  );
}

function Figure({
  label,
  amount,
  currency,
}: {
  label: string;
  amount?: Minor;
  currency?: Currency;
}): ReactNode {
  return (
    <Box role="group" aria-label={label}>
      <Box color="fg.muted" fontSize="xs">
        {label}
      </Box>
      <Box textStyle="md" color={amount && amount < 0 ? 'fg.error' : undefined}>
        {amount === undefined ? '—' : <MoneyText amount={amount} currency={currency} strong />}
      </Box>
    </Box>
  );
}

export function LiveTotals({ path }: { path: LinesPath }): ReactNode {
  const seesCosts = useCan()('costs:view');
  const { control } = useFormContext<LinesForm>();
  const [lines = [], currency, exchangeRate] = useWatch({
    control,
    name: [path, 'currency', 'exchangeRate'],
  });
  const { total, margin } = liveTotals({ lines, currency, exchangeRate });
  return (
    <Flex columnGap="8" wrap="wrap">
      <Figure label="Total" amount={total} currency={currency} />
      {seesCosts && <Figure label="Margin" amount={margin} />}
    </Flex>
  );
}
