import {
  type Currency,
  decimalPlaces,
  formatMoney,
  MAX_AMOUNT,
  type Minor,
  parseAmount,
} from '#shared/currency.ts';

/** Neither part is there while the text is blank. */
export interface Reading<Value> {
  value?: Value;
  problem?: string;
}

export function readAmount(text: string, currency: Currency): Reading<Minor> {
  if (text.trim() === '') return {};
  const value = parseAmount(text, currency);
  if (value === null) {
    return {
      problem:
        decimalPlaces(currency) > 0
          ? 'Enter an amount, such as 1,250.50'
          : 'Enter a whole amount, such as 1,250',
    };
  }
  if (value < 0) return { problem: 'Enter zero or more' };
  return value > MAX_AMOUNT ? { problem: `Enter at most ${formatMoney(MAX_AMOUNT, currency)}` } : { value };
}

/** An amount that was worked out. Past the limit its last digits could be wrong, so it is not shown. */
export function withinLimit(value: Minor, currency: Currency): Reading<Minor> {
  return value > MAX_AMOUNT
    ? { problem: `That comes to more than ${formatMoney(MAX_AMOUNT, currency)}` }
    : { value };
}
