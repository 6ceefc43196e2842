import { Field } from '@chakra-ui/react';
import { type ReactNode, use, useEffect } from 'react';
import {
  type Control,
  type FieldPathByValue,
  type FieldValues,
  get,
  type RefCallBack,
  useController,
} from 'react-hook-form';
import { FormContext } from './form.tsx';

/** `name` must lead to a value of the kind that the field edits. */
export interface FieldProps<Values extends FieldValues, Value> {
  control: Control<Values>;
  name: FieldPathByValue<Values, Value | null | undefined>;
  label: string;
  hint?: ReactNode;
  /** Kept for screen readers, as in a table of lines. */
  hideLabel?: boolean;
  disabled?: boolean;
}

interface Binding<Value> {
  value: Value | null;
  onChange: (value: Value | null) => void;
  input: { ref: RefCallBack; name: string; onBlur: () => void };
  frame: Omit<FrameProps, 'children'>;
}

/** `show` puts a value into words, for comparing with what someone else saved. */
export function useField<Values extends FieldValues, Value>(
  { control, name, label, hint, hideLabel, disabled }: FieldProps<Values, Value>,
  show: (value: Value) => string = String,
): Binding<Value> {
  const { field, fieldState } = useController({ control, name });
  const form = use(FormContext);
  const shownFields = form?.shownFields;
  useEffect(() => {
    shownFields?.add(name);
    return () => void shownFields?.delete(name);
  }, [shownFields, name]);

  const saved: Value | null | undefined = get(form?.theirs, name);
  const differs = saved !== undefined && saved !== field.value;
  const theirs = differs ? (saved !== null && show(saved)) || 'nothing' : undefined;
  return {
    value: field.value ?? null,
    onChange: field.onChange,
    input: { ref: field.ref, name, onBlur: field.onBlur },
    frame: { label, hint, hideLabel, disabled, theirs, error: fieldState.error?.message },
  };
}

interface FrameProps {
  label?: string;
  hint?: ReactNode;
  hideLabel?: boolean;
  disabled?: boolean;
  error?: string;
  theirs?: string;
  children: ReactNode;
}

export function FieldFrame({
  label,
  hint,
  hideLabel,
  disabled,
  error,
  theirs,
  children,
}: FrameProps): ReactNode {
  const help = theirs ? `They saved: ${theirs}` : hint;
  return (
    <Field.Root invalid={Boolean(error)} disabled={disabled} minW="0">
      {label && <Field.Label srOnly={hideLabel || undefined}>{label}</Field.Label>}
      {children}
      <Field.ErrorText>{error}</Field.ErrorText>
      {help && !error && (
        <Field.HelperText color={theirs ? 'fg.warning' : 'fg.muted'}>{help}</Field.HelperText>
      )}
    </Field.Root>
  );
}
