import { Input, InputGroup } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import {
  BASE_CURRENCY,
  type Currency,
  type DecimalText,
  formatAmount,
  formatMoney,
  type Minor,
  parseAmount,
} from '#shared/currency.ts';
import { FieldFrame, type FieldProps, useField } from './field.tsx';
import { useTypedText } from './use-typed-text.ts';

const NUMERIC = {
  inputMode: 'decimal',
  autoComplete: 'off',
  textAlign: 'end',
  fontVariantNumeric: 'tabular-nums',
} as const;
const AFFIX = { px: '2.5', color: 'fg.subtle', pointerEvents: 'none' } as const;

interface MoneyProps<Values extends FieldValues> extends FieldProps<Values, Minor> {
  currency?: Currency;
  /** What a blank stands for, where that is not zero. */
  placeholder?: string;
}

/** Its value is minor units: null while blank, and NaN while the text is not an amount. */
export function MoneyField<Values extends FieldValues>(props: MoneyProps<Values>): ReactNode {
  const { currency = BASE_CURRENCY } = props;
  const { input, frame, ...field } = useField<Values, Minor>(props, (amount) =>
    formatMoney(amount, currency),
  );
  const text = useTypedText({
    ...field,
    read: (typed) => parseAmount(typed, currency) ?? NaN,
    show: (amount) => (Number.isNaN(amount) ? undefined : formatAmount(amount, currency)),
  });
  const isPesos = currency === BASE_CURRENCY;

  return (
    <FieldFrame {...frame}>
      <InputGroup startElement={isPesos ? '₱' : currency} startElementProps={AFFIX}>
        <Input
          {...input}
          {...text}
          {...NUMERIC}
          ps={isPesos ? '6' : '11'}
          placeholder={props.placeholder ?? formatAmount(0, currency)}
        />
      </InputGroup>
    </FieldFrame>
  );
}

interface DecimalProps<Values extends FieldValues> extends FieldProps<Values, DecimalText> {
  placeholder?: string;
  suffix?: string;
}

function readDecimal(typed: string): DecimalText {
  const text = typed.trim().replace(/^\./, '0.');
  // Only commas between thousands go: `1,5` is left for the schema to refuse.
  return /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(',', '') : text;
}

/** A quantity, rate or percentage. Its value is text, or null while blank. */
export function DecimalField<Values extends FieldValues>(props: DecimalProps<Values>): ReactNode {
  const { input, frame, ...field } = useField<Values, DecimalText>(props);
  const text = useTypedText({ ...field, read: readDecimal, show: String });
  return (
    <FieldFrame {...frame}>
      <InputGroup endElement={props.suffix} endElementProps={AFFIX}>
        <Input {...input} {...text} {...NUMERIC} placeholder={props.placeholder} />
      </InputGroup>
    </FieldFrame>
  );
}

/** A whole number: null while blank, and NaN while the text is not one. */
export function CountField<Values extends FieldValues>(
  props: FieldProps<Values, number> & { suffix?: string },
): ReactNode {
  const { input, frame, ...field } = useField<Values, number>(props);
  const text = useTypedText({
    ...field,
    read: (typed) => (/^\d+$/.test(readDecimal(typed)) ? Number(readDecimal(typed)) : NaN),
    show: (count) => (Number.isNaN(count) ? undefined : String(count)),
  });
  return (
    <FieldFrame {...frame}>
      <InputGroup endElement={props.suffix} endElementProps={AFFIX}>
        <Input
          {...input}
          {...text}
          {...NUMERIC}
          inputMode="numeric"
          {...(props.suffix && { pe: `calc(${props.suffix.length}ch + 1rem)` })}
        />
      </InputGroup>
    </FieldFrame>
  );
}
