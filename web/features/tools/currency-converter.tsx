import { Grid, IconButton, Text } from '@chakra-ui/react';
import { ArrowLeftRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { BASE_CURRENCY, type Currency, formatMoney } from '#shared/currency.ts';
import { day } from '#shared/fields.ts';
import { convert } from '#shared/money.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { Answer, Calculator, CurrencyBox, NumberBox, Pair } from './parts.tsx';
import { readAmount, withinLimit } from './read-numbers.ts';
import { useLiveForm } from './use-live-form.ts';
import { useRate, useSeesRates } from './use-rate.tsx';

const rateDay = z.object({ day: day.nullable() });

export function CurrencyConverter(): ReactNode {
  const [text, setText] = useState('');
  const [[from, to], setCurrencies] = useState<[Currency, Currency]>(['USD', BASE_CURRENCY]);
  const { form, input } = useLiveForm(rateDay, { day: null as string | null });
  const source = useRate(from, to, input?.day ?? undefined);
  const target = useRate(to, from, input?.day ?? undefined);
  const seesRates = useSeesRates();
  const amount = readAmount(text, from);

  function answer(): ReactNode {
    if (amount.value === undefined) return <Text color="fg.muted">Type an amount to convert.</Text>;
    if (!input) return <Text color="fg.muted">Finish the date, or clear it for today’s rate.</Text>;
    if (!source.pricing || !target.pricing)
      return <Text color="fg.muted">It needs a rate for {source.pricing ? to : from}.</Text>;
    const { value, problem } = withinLimit(convert(amount.value, source.pricing, target.pricing), to);
    if (value === undefined) return <Text color="fg.error">{problem}.</Text>;
    return <Answer label={`${formatMoney(amount.value, from)} is`}>{formatMoney(value, to)}</Answer>;
  }

  return (
    <Calculator
      answer={
        <>
          {answer()}
          {input && source.source && <Text color="fg.muted">{source.source}</Text>}
          {input && target.source && <Text color="fg.muted">{target.source}</Text>}
        </>
      }
    >
      <Pair>
        <NumberBox label="Amount" value={text} onChange={setText} problem={amount.problem} />
        {seesRates && <DayField control={form.control} name="day" label="Rate on" hint="Today, if blank." />}
      </Pair>
      <Grid templateColumns="minmax(0, 1fr) auto minmax(0, 1fr)" gap="1.5" alignItems="end">
        <CurrencyBox label="From" value={from} onChange={(next) => setCurrencies([next, to])} />
        <IconButton
          variant="ghost"
          aria-label="Swap the currencies"
          onClick={() => setCurrencies([to, from])}
        >
          <ArrowLeftRight />
        </IconButton>
        <CurrencyBox label="To" value={to} onChange={(next) => setCurrencies([from, next])} />
      </Grid>
      {source.field}
      {target.field}
    </Calculator>
  );
}
