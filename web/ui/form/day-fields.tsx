import { chakra, IconButton, Input, InputGroup } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { formatDay, isBirthday, isDay } from '#shared/days.ts';
import { FieldFrame, type FieldProps, useField } from './field.tsx';
import { readDay } from './read-day.ts';
import { useTypedText } from './use-typed-text.ts';

/** Text that is not a day is kept as the value, for the schema to refuse beside the field. */
const showDay = (value: string): string => (isBirthday(value) ? formatDay(value) : value);
const readOrKeep = (typed: string): string => readDay(typed) ?? typed;

export function DayField<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  const { input, frame, ...field } = useField<Values, string>(props, showDay);
  const text = useTypedText({ ...field, read: readOrKeep, show: showDay });
  const calendar = useRef<HTMLInputElement>(null);
  const lacksYear = field.value?.startsWith('--') && frame.error;

  const picker = (
    <>
      <IconButton
        aria-label="Open the calendar"
        tabIndex={-1}
        size="sm"
        variant="ghost"
        color="fg.muted"
        disabled={props.disabled}
        onClick={() => calendar.current?.showPicker()}
      >
        <CalendarDays />
      </IconButton>
      <chakra.input
        ref={calendar}
        type="date"
        css={{ position: 'absolute', inset: 0, w: 'full', visibility: 'hidden' }}
        value={field.value && isDay(field.value) ? field.value : ''}
        onChange={(event) => field.onChange(event.target.value || null)}
      />
    </>
  );

  return (
    <FieldFrame {...frame} error={lacksYear ? 'Add the year' : frame.error}>
      <InputGroup endElement={picker} endElementProps={{ px: '1' }}>
        <Input {...input} {...text} autoComplete="off" placeholder="Mon DD, YYYY" />
      </InputGroup>
    </FieldFrame>
  );
}

export function BirthdayField<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  const { input, frame, ...field } = useField<Values, string>(props, showDay);
  const text = useTypedText({ ...field, read: readOrKeep, show: showDay });
  return (
    <FieldFrame {...frame} hint={frame.hint ?? 'The year is optional.'}>
      <Input {...input} {...text} autoComplete="off" placeholder="Mon DD, YYYY" />
    </FieldFrame>
  );
}
