import { type ChangeEvent, useState } from 'react';

interface Options<Value> {
  value: Value | null;
  onChange: (value: Value | null) => void;
  read: (text: string) => Value;
  /** Undefined for a value that could not be read, whose text then stays as typed. */
  show: (value: Value) => string | undefined;
}

interface TypedText {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  onBlur: () => void;
}

/** Keeps text as it is being typed, and tidies it on leaving the field. */
export function useTypedText<Value>({ value, onChange, read, show }: Options<Value>): TypedText {
  const [typed, setTyped] = useState<{ text: string; value: Value | null }>();
  const tidy = value === null ? '' : show(value);

  return {
    value: typed && Object.is(typed.value, value) ? typed.text : (tidy ?? ''),
    onChange: ({ target: { value: text } }) => {
      const next = text.trim() === '' ? null : read(text);
      setTyped({ text, value: next });
      onChange(next);
    },
    onBlur: () => {
      if (tidy !== undefined) setTyped(undefined);
    },
  };
}
