import { Input, Textarea } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FieldFrame, type FieldProps, useField } from './field.tsx';

interface TextProps<Values extends FieldValues> extends FieldProps<Values, string> {
  type?: 'email' | 'tel' | 'password';
  placeholder?: string;
  autoComplete?: string;
  autoFocus?: boolean;
}

export function TextField<Values extends FieldValues>(props: TextProps<Values>): ReactNode {
  const { type, placeholder, autoComplete = 'off', autoFocus } = props;
  const { value, onChange, input, frame } = useField<Values, string>(props);
  return (
    <FieldFrame {...frame}>
      <Input
        {...input}
        {...{ type, placeholder, autoComplete, autoFocus }}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
      />
    </FieldFrame>
  );
}

interface TextareaProps<Values extends FieldValues> extends FieldProps<Values, string> {
  placeholder?: string;
  rows?: number;
}

export function TextareaField<Values extends FieldValues>(props: TextareaProps<Values>): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string>(props);
  return (
    <FieldFrame {...frame}>
      <Textarea
        {...input}
        placeholder={props.placeholder}
        rows={props.rows ?? 3}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
      />
    </FieldFrame>
  );
}
