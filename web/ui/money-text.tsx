import { Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Currency, formatMoney, type Minor } from '#shared/currency.ts';

interface Props {
  amount: Minor;
  currency?: Currency;
  strong?: boolean;
}

export function MoneyText({ amount, currency, strong }: Props): ReactNode {
  return (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap" fontWeight={strong ? 'semibold' : undefined}>
      {formatMoney(amount, currency)}
    </Span>
  );
}
