import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURRENCIES, formatAmount, formatMoney, MAX_AMOUNT, parseAmount } from '#shared/currency.ts';
import { convert, lineAmount, toBase } from '#shared/money.ts';

const amount = fc.integer({ min: 0, max: MAX_AMOUNT });

/** `12345` with 4 places → `1.2345`. */
const decimal = (scaled: number, places: number) =>
  String(scaled)
    .padStart(places + 1, '0')
    .replace(new RegExp(`(\\d{${places}})$`), '.$1');
const halfUp = (numerator: bigint, denominator: bigint) =>
  Number((2n * numerator + denominator) / (2n * denominator));

test('a line is rounded half up, once', () => {
  expect(lineAmount({ quantity: '1.5', unitPrice: 123_455 })).toBe(185_183);
  expect(lineAmount({ quantity: '1.005', unitPrice: 100 })).toBe(101);
  // Rounding before the discount as well would give 2.
  expect(lineAmount({ quantity: '2.5', unitPrice: 1, discountPercent: '50' })).toBe(1);
});

test('a line agrees with whole-number arithmetic', () => {
  const line = [
    fc.integer({ min: 0, max: 1e10 }),
    fc.integer({ min: 1, max: 1e8 }),
    fc.integer({ min: 0, max: 1e6 }),
  ] as const;
  fc.assert(
    fc.property(...line, (unitPrice, quantity, discount) => {
      const exact = halfUp(BigInt(unitPrice) * BigInt(quantity) * BigInt(1e6 - discount), 10n ** 10n);
      expect(
        lineAmount({ unitPrice, quantity: decimal(quantity, 4), discountPercent: decimal(discount, 4) }),
      ).toBe(exact);
    }),
  );
});

test('conversion to pesos agrees with whole-number arithmetic, with or without a minor unit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e11 }), fc.integer({ min: 1, max: 1e10 }), (minor, rate) => {
      const product = BigInt(minor) * BigInt(rate);
      expect(toBase({ amount: minor, currency: 'USD' }, decimal(rate, 8))).toBe(halfUp(product, 10n ** 8n));
      expect(toBase({ amount: minor, currency: 'JPY' }, decimal(rate, 8))).toBe(halfUp(product, 10n ** 6n));
    }),
  );
  expect(toBase({ amount: 45_000, currency: 'JPY' }, '0.385')).toBe(1_732_500);
  expect(
    convert(45_000, { currency: 'JPY', exchangeRate: '0.385' }, { currency: 'USD', exchangeRate: '58.20' }),
  ).toBe(29_768);
});

test('whatever is shown can be typed back', () => {
  fc.assert(
    fc.property(amount, fc.constantFrom(...CURRENCIES), (minor, currency) => {
      expect(parseAmount(formatAmount(minor, currency), currency)).toBe(minor);
      expect(parseAmount(formatMoney(minor, currency), currency)).toBe(minor);
    }),
  );
});

test('pesos are shown as en-PH shows them', () => {
  const locale = new Intl.NumberFormat('en-PH', { style: 'currency', currency: 'PHP' });
  fc.assert(
    fc.property(
      fc.integer({ min: -1e11, max: 1e11 }),
      (minor) => formatMoney(minor) === locale.format(minor / 100),
    ),
  );
});

test.each([
  ['1,250.50', 125_050],
  ['1250.5', 125_050],
  [' ₱ 1,250 ', 125_000],
  ['P500', 50_000],
  ['.5', 50],
  ['19.990', 1999],
])('%s is %i centavos', (typed, centavos) => expect(parseAmount(typed)).toBe(centavos));

test.each(['', '.', '1,25', '1.250,50', '1.005', '1e3', '12 34', '$5', '9'.repeat(20)])(
  '"%s" is not guessed at',
  (typed) => expect(parseAmount(typed)).toBeNull(),
);
