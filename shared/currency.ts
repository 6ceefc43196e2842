export const CURRENCIES = [
  'PHP',
  'USD',
  'EUR',
  'GBP',
  'JPY',
  'KRW',
  'SGD',
  'HKD',
  'AUD',
  'CAD',
  'CNY',
  'THB',
] as const;
export type Currency = (typeof CURRENCIES)[number];

/** The currency of the books. */
export const BASE_CURRENCY = 'PHP' satisfies Currency;

/** A whole number of a currency's smallest unit: centavos for PHP, yen for JPY. */
export type Minor = number;

/** A quantity, rate or percentage such as "1.5". It is text, so that no float ever holds it. */
export type DecimalText = string;

export interface Money {
  amount: Minor;
  currency: Currency;
}

/** ₱10,000,000,000.00. Thousands of such amounts still add up exactly in a JavaScript number. */
export const MAX_AMOUNT: Minor = 1_000_000_000_000;

export function decimalPlaces(currency: Currency): number {
  return currency === 'JPY' || currency === 'KRW' ? 0 : 2;
}

export function sum(amounts: readonly Minor[]): Minor {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** `125050` → `1,250.50`: what a money field shows. */
export function formatAmount(amount: Minor, currency: Currency = BASE_CURRENCY): string {
  const places = decimalPlaces(currency);
  const digits = String(Math.abs(amount)).padStart(places + 1, '0');
  const whole = digits.slice(0, digits.length - places).replace(/\B(?=(\d{3})+$)/g, ',');
  const fraction = places > 0 ? `.${digits.slice(-places)}` : '';
  return `${amount < 0 ? '-' : ''}${whole}${fraction}`;
}

/** Other currencies show their code: five of the twelve share "$", and two share "¥". */
export function formatMoney(amount: Minor, currency: Currency = BASE_CURRENCY): string {
  const symbol = currency === BASE_CURRENCY ? '₱' : `${currency}\u00a0`;
  return `${amount < 0 ? '-' : ''}${symbol}${formatAmount(Math.abs(amount), currency)}`;
}

/** Reads `1,250.50` or `₱ 1250.5`. Null for anything that would need a guess or a rounding, such as `1,25`. */
export function parseAmount(text: string, currency: Currency = BASE_CURRENCY): Minor | null {
  const symbol = currency === BASE_CURRENCY ? '(?:₱|PHP|P)' : currency;
  const pattern = new RegExp(`^(-?)(?:${symbol}\\s*)?(\\d{1,3}(?:,\\d{3})+|\\d*)(?:\\.(\\d*))?$`, 'i');
  const [, sign, whole = '', typedFraction = ''] = pattern.exec(text.trim()) ?? [];
  if (whole + typedFraction === '') return null;

  const places = decimalPlaces(currency);
  const fraction = typedFraction.replace(/0+$/, '');
  if (fraction.length > places) return null;

  const amount = Number(whole.replaceAll(',', '') + fraction.padEnd(places, '0'));
  if (!Number.isSafeInteger(amount)) return null;
  return sign && amount > 0 ? -amount : amount;
}
