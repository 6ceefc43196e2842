import { Flex, RadioGroup } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { dateOrder } from '#shared/features/imports.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { ChoiceProps } from './mapping.tsx';

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first' };

export function DateQuestion({ preview: { dateQuestion }, choices, onChange }: ChoiceProps): ReactNode {
  if (!dateQuestion) return null;
  return (
    <Notice tone={choices.dateOrder ? 'neutral' : 'warning'} icon={CalendarDays}>
      <RadioGroup.Root
        size="sm"
        colorPalette="brand"
        value={choices.dateOrder ?? null}
        onValueChange={({ value }) => onChange({ ...choices, dateOrder: dateOrder.parse(value) })}
      >
        <RadioGroup.Label fontWeight="medium">
          Which day is the birthday “{dateQuestion.value}” in row {dateQuestion.row}? The whole column will be
          read the same way.
        </RadioGroup.Label>
        <Flex columnGap="6" rowGap="1" mt="1.5" wrap="wrap">
          {dateOrder.options.map((order) => (
            <RadioGroup.Item key={order} value={order} minH="6">
              <RadioGroup.ItemHiddenInput />
              <RadioGroup.ItemIndicator borderColor="fg.subtle" />
              <RadioGroup.ItemText color="fg">
                {formatDay(dateQuestion[order])} ({ORDER_NAMES[order]})
              </RadioGroup.ItemText>
            </RadioGroup.Item>
          ))}
        </Flex>
      </RadioGroup.Root>
    </Notice>
  );
}
