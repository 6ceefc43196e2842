import { Flex, RadioGroup } from '@chakra-ui/react';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { type ImportChoices, importChoices, type Question } from '#shared/features/imports.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { ChoiceProps } from './mapping.tsx';

type Asked = Omit<Question, 'choice'> & { choice: Question['choice'] | 'dateOrder' };

function questionsOf({ kind, dateQuestion: date, questions }: ChoiceProps['preview']): Asked[] {
  const others = questions.map((each) => ({ ...each, doubt: `${each.doubt} Which is meant?` }));
  if (!date) return others;
  const what = kind === 'clients' ? 'birthday' : 'date';
  const doubt = `Which day is the ${what} “${date.value}” in row ${date.row}? The whole column will be read the same way.`;
  const options = { dmy: `${formatDay(date.dmy)} (day first)`, mdy: `${formatDay(date.mdy)} (month first)` };
  return [{ choice: 'dateOrder', doubt, options }, ...others];
}

export function isUnanswered(preview: ChoiceProps['preview'], choices: ImportChoices): boolean {
  return questionsOf(preview).some(({ choice }) => !choices[choice]);
}

export function Questions({ preview, choices, onChange }: ChoiceProps): ReactNode {
  return questionsOf(preview).map(({ choice, doubt, options }) => (
    <Notice key={choice} tone={choices[choice] ? 'neutral' : 'warning'} icon={CircleHelp}>
      <RadioGroup.Root
        size="sm"
        colorPalette="brand"
        value={choices[choice] ?? null}
        onValueChange={({ value }) => onChange(importChoices.parse({ ...choices, [choice]: value }))}
      >
        <RadioGroup.Label fontWeight="medium">{doubt}</RadioGroup.Label>
        <Flex columnGap="6" rowGap="1" mt="1.5" wrap="wrap">
          {Object.entries(options).map(([answer, label]) => (
            <RadioGroup.Item key={answer} value={answer} minH="6">
              <RadioGroup.ItemHiddenInput />
              <RadioGroup.ItemIndicator borderColor="fg.subtle" />
              <RadioGroup.ItemText color="fg">{label}</RadioGroup.ItemText>
            </RadioGroup.Item>
          ))}
        </Flex>
      </RadioGroup.Root>
    </Notice>
  ));
}
