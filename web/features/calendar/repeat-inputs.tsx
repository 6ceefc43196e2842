import { Button, Flex, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Control, useController, useWatch } from 'react-hook-form';
import { dayToDate, isDay } from '#shared/days.ts';
import { nthWeekdayOf } from '#shared/recurrence-rule.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import type { EventValues } from './event-values.ts';
import { WEEK, weekdayName } from './repeat.ts';

const UNITS: Record<string, string> = { DAILY: 'days', WEEKLY: 'weeks', YEARLY: 'years' };

export function RepeatInputs({
  control,
  isCustom,
}: {
  control: Control<EventValues>;
  isCustom: boolean;
}): ReactNode {
  const [repeat, startDate] = useWatch({ control, name: ['repeat', 'startDate'] });
  const { field } = useController({ control, name: 'weekdays' });
  const typed = startDate ?? '';
  const start = isDay(typed) ? nthWeekdayOf(dayToDate(typed).getTime()) : null;
  const chosen = field.value.length > 0 || !start ? field.value : [start.weekday];
  const toggle = (weekday: number): void =>
    field.onChange(
      chosen.includes(weekday) ? chosen.filter((other) => other !== weekday) : [...chosen, weekday],
    );
  const options = {
    never: 'Does not repeat',
    DAILY: 'Daily',
    WEEKLY: 'Weekly',
    MONTHLY: 'Monthly, on the same date',
    nthWeekday: `Monthly, on ${start ? weekdayName(start) : 'the same weekday'}`,
    YEARLY: 'Yearly',
    ...(isCustom && { custom: 'Its custom pattern' }),
  };

  return (
    <>
      <SelectField control={control} name="repeat" label="Repeat" options={options} />
      {repeat === 'WEEKLY' && (
        <Flex role="group" aria-label="Days of the week" gap="1">
          {WEEK.map(({ weekday, name }) => (
            <Button
              key={name}
              flex="1"
              px="0"
              aria-label={name}
              aria-pressed={chosen.includes(weekday)}
              variant={chosen.includes(weekday) ? 'solid' : 'outline'}
              onClick={() => toggle(weekday)}
            >
              {name.slice(0, 3)}
            </Button>
          ))}
        </Flex>
      )}
      {repeat !== 'never' && repeat !== 'custom' && (
        <SimpleGrid columns={{ base: 1, sm: 3 }} gap="3">
          <CountField
            control={control}
            name="interval"
            label={`Every how many ${UNITS[repeat] ?? 'months'}`}
          />
          <DayField control={control} name="until" label="Repeat until" />
          <CountField control={control} name="count" label="Or how many times" />
        </SimpleGrid>
      )}
    </>
  );
}
