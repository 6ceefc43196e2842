import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { CURRENCIES, type Currency, type Minor } from '#shared/currency.ts';
import { convert } from '#shared/money.ts';
import { FieldFrame, type FieldProps, useField } from '#web/ui/form/field.tsx';

/** Keeps a typed figure when its currency changes: 1,000.00 pesos must not turn into 100,000 yen. */
export function sameFigure(amount: Minor | null | undefined, from: Currency, to: Currency): Minor | null {
  if (typeof amount !== 'number' || Number.isNaN(amount)) return amount ?? null;
  return convert(amount, { currency: from, exchangeRate: '1' }, { currency: to, exchangeRate: '1' });
}

interface Props<Values extends FieldValues> extends FieldProps<Values, Currency> {
  currencies?: readonly Currency[];
  /** What the field stands for while it is blank. */
  fallback: Currency;
  /** Called only for a person's own choice, so that the amounts and rate beside it can follow. */
  onSwitch: (from: Currency, to: Currency) => void;
}

export function CurrencyField<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { currencies = CURRENCIES, fallback, onSwitch } = props;
  const { value, onChange, input, frame } = useField<Values, Currency>(props);
  const current = value ?? fallback;

  function choose(next: Currency): void {
    onChange(next);
    onSwitch(current, next);
  }

  return (
    <FieldFrame {...frame}>
      <NativeSelect.Root>
        <NativeSelect.Field
          {...input}
          value={current}
          onChange={(event) => choose(event.target.value as Currency)}
        >
          {currencies.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </FieldFrame>
  );
}
