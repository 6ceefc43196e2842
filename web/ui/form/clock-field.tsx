import { Input } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FieldFrame, type FieldProps, useField } from './field.tsx';
import { useTypedText } from './use-typed-text.ts';

/** `9`, `930`, `9:30` and `9.30 pm`. Other text is kept, for the schema to refuse beside the field. */
function readClock(typed: string): string {
  const [, hours, minutes = '00', half] =
    /^(\d{1,2}?)[:.]?(\d\d)?\s*(?:([ap])m?)?$/i.exec(typed.trim()) ?? [];
  if (!hours || (half && Number(hours) > 12)) return typed;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

export function ClockField<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  const { input, frame, ...field } = useField<Values, string>(props);
  const text = useTypedText({ ...field, read: readClock, show: String });
  return (
    <FieldFrame {...frame}>
      <Input {...input} {...text} autoComplete="off" placeholder="HH:MM" />
    </FieldFrame>
  );
}
