import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { CurrencyField, sameFigure } from './currency-field.tsx';
import { type LinesForm, type LinesPath, liveTotals } from './document-values.ts';

/** The currency and, for a foreign one, its rate. */
export function PricingFields(): ReactNode {
  const { control, getValues, setValue } = useFormContext<LinesForm>();
  const currency = useWatch({ control, name: 'currency' }) ?? BASE_CURRENCY;
  const { data: tableRate } = trpc.rates.on.useQuery({ currency }, { enabled: currency !== BASE_CURRENCY });

  const { client } = trpc.useUtils();

  async function offerTableRate(to: Currency): Promise<void> {
    // Without an answer the field stays blank, and the server looks the rate up on saving.
    const offered = await client.rates.on.query({ currency: to }).catch(() => null);
    if (offered && getValues('currency') === to && !getValues('exchangeRate'))
      setValue('exchangeRate', offered.rate);
  }

  function switchCurrency(from: Currency, to: Currency): void {
    const oldRate = getValues('exchangeRate');
    setValue('exchangeRate', null);
    if (to !== BASE_CURRENCY) void offerTableRate(to);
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
        <DecimalField
          control={control}
          name="exchangeRate"
          label={`Pesos per ${currency}`}
          hint={tableRate && `The rate table has ${tableRate.rate} from ${formatDay(tableRate.day)}.`}
        />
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
