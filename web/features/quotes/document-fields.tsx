import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { useCan } from '#web/app/viewer.ts';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { CurrencyField, sameFigure } from './currency-field.tsx';
import { type DocumentValues, liveTotals } from './document-values.ts';

/** The currency and, for a foreign one, its rate. */
export function PricingFields(): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const currency = useWatch({ control, name: 'currency' });

  function switchCurrency(from: Currency, to: Currency): void {
    const oldRate = getValues('exchangeRate');
    setValue('exchangeRate', null);
    for (const [index, { unitPrice, unitCost, costCurrency }] of getValues('lines').entries()) {
      setValue(`lines.${index}.unitPrice`, sameFigure(unitPrice, from, to));
      // A cost that was entered is still owed in the currency that it was entered in.
      if (!unitCost || costCurrency) continue;
      setValue(`lines.${index}.costCurrency`, from);
      setValue(`lines.${index}.costRate`, getValues(`lines.${index}.costRate`) ?? oldRate ?? null);
    }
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

export function LiveTotals(): ReactNode {
  const seesCosts = useCan()('costs:view');
  const { control } = useFormContext<DocumentValues>();
  const [lines, currency, exchangeRate] = useWatch({ control, name: ['lines', 'currency', 'exchangeRate'] });
  const { total, margin } = liveTotals({ lines, currency, exchangeRate });
  return (
    <Flex columnGap="8" wrap="wrap">
      <Figure label="Total" amount={total} currency={currency} />
      {seesCosts && <Figure label="Margin" amount={margin} />}
    </Flex>
  );
}
