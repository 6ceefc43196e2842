import { Box, Button, Flex, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { type Currency, formatMoney, type Minor } from '#shared/currency.ts';
import { addDays, addMonths, type Day, daysBetween, isDay, manilaDay } from '#shared/days.ts';
import { MAX_PLAN_PARTS, optionTitle, planInput } from '#shared/features/quotes.ts';
import { instalmentLabel, planAmounts, planProblem } from '#shared/instalments.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { liveTotals } from './document-values.ts';
import type { PartValues, QuoteValues } from './quote-values.ts';

const KINDS = { percent: 'Percent', fixed: 'Fixed', equal: 'Equal share' };
const BALANCE_DAYS_BEFORE = 30;

const dayOr = (text: string | null | undefined, fallback: Day): Day =>
  text && isDay(text) ? text : fallback;
const share = (dueDate: Day): PartValues => ({ kind: 'equal', percent: null, amount: null, dueDate });

export interface Span {
  first: Day;
  last: Day;
}

/** From the last valid day to a month before departure, or to departure itself when that is close. */
export function spanOf({
  validUntil,
  startDate,
}: Partial<Pick<QuoteValues, 'validUntil' | 'startDate'>>): Span {
  const offered = dayOr(validUntil, manilaDay(new Date()));
  const departs = dayOr(startDate, addMonths(offered, 3));
  const first = offered < departs ? offered : departs;
  const early = addDays(departs, -BALANCE_DAYS_BEFORE);
  return { first, last: early > first ? early : departs };
}

interface Props {
  /** Each total that the plan must fit, with the words that tell it from the others. */
  totals: { prefix: string; total: Minor }[];
  currency: Currency | undefined;
  /** The days that a new plan starts with. */
  span: () => Span;
}

/** The `plan` of a quote's, a booking's or an invoice's form. */
export function PlanFields({ totals, currency, span }: Props): ReactNode {
  const { control } = useFormContext<{ plan: PartValues[] }>();
  const { fields, append, remove } = useFieldArray({ control, name: 'plan' });
  const parts = useWatch({ control, name: 'plan' });
  const plan = planInput.safeParse(parts).data ?? [];
  const results = totals.map(({ prefix, total }) => {
    const problem = planProblem(total, plan);
    return { prefix, problem, amounts: problem ? [] : planAmounts(total, plan) };
  });
  const faulty = results.find(({ problem }) => problem);

  function addDeposit(): void {
    const { first, last } = span();
    append([{ ...share(first), kind: 'percent', percent: '30' }, share(last)], {
      focusName: 'plan.0.percent',
    });
  }

  function addThirds(): void {
    const { first, last } = span();
    const middle = addDays(first, Math.floor(daysBetween(first, last) / 2));
    append([first, middle, last].map(share), { focusName: 'plan.0.dueDate' });
  }

  return (
    <Section title="Payment plan">
      {fields.length === 0 ? (
        <Flex gap="2" wrap="wrap" align="center">
          <Button size="sm" variant="outline" onClick={addDeposit}>
            Deposit and balance
          </Button>
          <Button size="sm" variant="outline" onClick={addThirds}>
            Three equal parts
          </Button>
          <Text color="fg.muted">With no plan, it is paid in one go.</Text>
        </Flex>
      ) : (
        <Box borderWidth="1px" borderRadius="l3">
          {fields.map(({ id }, index) => (
            <Grid
              key={id}
              role="group"
              aria-label={instalmentLabel(index, fields.length)}
              templateColumns={{
                base: 'repeat(2, minmax(0, 1fr))',
                xl: '7rem 10.5rem 8rem 10.5rem minmax(0, 1fr) auto',
              }}
              gap="2"
              px="3"
              py="2"
              alignItems="center"
              borderBottomWidth="1px"
              borderColor="border.muted"
            >
              <Text fontWeight="medium">{instalmentLabel(index, fields.length)}</Text>
              <SelectField
                control={control}
                name={`plan.${index}.kind`}
                label="Worked out as"
                hideLabel
                options={KINDS}
              />
              <Box xlDown={{ _empty: { display: 'none' } }}>
                {parts[index]?.kind === 'percent' && (
                  <DecimalField
                    control={control}
                    name={`plan.${index}.percent`}
                    label="Percentage"
                    hideLabel
                    suffix="%"
                  />
                )}
                {parts[index]?.kind === 'fixed' && (
                  <MoneyField
                    control={control}
                    name={`plan.${index}.amount`}
                    label="Amount"
                    hideLabel
                    currency={currency}
                  />
                )}
              </Box>
              <DayField control={control} name={`plan.${index}.dueDate`} label="Due" hideLabel />
              <Stack
                gap="0"
                textAlign="end"
                fontVariantNumeric="tabular-nums"
                xlDown={{ order: 2, gridColumn: 'span 2' }}
              >
                {results.map(({ prefix, amounts }, position) => (
                  <Text key={position} color="fg.muted">
                    {prefix}
                    <Text as="span" color="fg" fontWeight="medium">
                      {amounts[index] === undefined ? '—' : formatMoney(amounts[index], currency)}
                    </Text>
                  </Text>
                ))}
              </Stack>
              <IconButton
                aria-label="Remove this payment"
                size="sm"
                variant="ghost"
                color="fg.muted"
                justifySelf="end"
                xlDown={{ gridArea: '1 / 2' }}
                onClick={() => remove(index)}
              >
                <Trash2 />
              </IconButton>
            </Grid>
          ))}
          <Box p="2">
            <Button
              size="sm"
              variant="ghost"
              color="brand.fg"
              disabled={fields.length >= MAX_PLAN_PARTS}
              onClick={() => append(share(addMonths(dayOr(parts.at(-1)?.dueDate, span().first), 1)))}
            >
              <Plus />
              Add payment
            </Button>
          </Box>
        </Box>
      )}
      {faulty && (
        <Notice tone="warning">
          {faulty.prefix}
          {faulty.problem}
        </Notice>
      )}
    </Section>
  );
}

export function PlanEditor(): ReactNode {
  const { control, getValues } = useFormContext<QuoteValues>();
  const [options, currency, exchangeRate] = useWatch({
    control,
    name: ['options', 'currency', 'exchangeRate'],
  });
  const totals = options.map(({ name, lines }, position) => ({
    prefix: options.length > 1 ? `${optionTitle(name, position)}: ` : '',
    total: liveTotals({ lines, currency, exchangeRate }).total ?? 0,
  }));
  return <PlanFields totals={totals} currency={currency} span={() => spanOf(getValues())} />;
}
