import { Decimal } from 'decimal.js';
import { CURRENCIES, type Currency, type DecimalText, decimalPlaces, type Minor } from '#shared/currency.ts';
import type { DecimalMark } from '#shared/features/imports.ts';

/** `$` and `¥` each stand for several currencies. */
export type CurrencySign = Currency | 'dollar' | 'yen';

const SIGNS: Record<string, CurrencySign> = {
  ...Object.fromEntries(CURRENCIES.map((code) => [code.toLowerCase(), code])),
  ...Object.fromEntries(
    Object.entries({
      PHP: '₱ p p. php. php₱ ₱php peso pesos piso philippinepeso',
      USD: 'us$ $us usd$ $usd usdollar usdollars',
      EUR: '€ euro euros',
      GBP: '£',
      JPY: 'jp¥ 円 yen',
      KRW: '₩ won',
      SGD: 's$ sg$',
      HKD: 'hk$',
      AUD: 'a$ au$',
      CAD: 'c$ ca$',
      CNY: 'cn¥ 元 rmb yuan',
      THB: '฿ baht',
      dollar: '$ dollar dollars',
      yen: '¥',
    }).flatMap(([sign, spellings]) =>
      spellings.split(' ').map((spelling) => [spelling, sign as CurrencySign]),
    ),
  ),
};

export function readCurrency(text: string): CurrencySign | null {
  const spelling = text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  return Object.hasOwn(SIGNS, spelling) ? (SIGNS[spelling] ?? null) : null;
}

/** The currency in a heading such as `Net rate (USD)`. */
export function currencyIn(heading: string): CurrencySign | null {
  const words = heading.replace(/\bUS\s+(?=\$|dollar)/i, 'US').split(/[\s()[\]_,/:-]+/);
  return (
    words
      .filter((word) => !/^p\.?$/i.test(word))
      .map(readCurrency)
      .find(Boolean) ?? null
  );
}

/** What the digits mean with each decimal mark. The two agree when the mark plays no part. */
export type Readings = Record<DecimalMark, DecimalText | null>;

function withDecimalPoint(digits: string): DecimalText | null {
  const grouped = /^([1-9]\d{0,2}(?:([, '])\d{3})(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}|\d*)(?:\.(\d*))?$/;
  const [, whole = '', , fraction = ''] = grouped.exec(digits) ?? [];
  if (whole + fraction === '') return null;
  return new Decimal(`0${whole.replace(/\D/g, '')}.${fraction}0`).toFixed();
}

export function readNumber(digits: string): Readings {
  const swapped = digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
  return { point: withDecimalPoint(digits), comma: withDecimalPoint(swapped) };
}

export interface WrittenAmount extends Readings {
  negative: boolean;
  sign: CurrencySign | null;
}

const PER_PERSON = /\s*(?:(?:\/|per\b)\s*(?:pax|person|head|adult|child)|\beach|\bpp)$/i;
const AMOUNT = /^(\D*?)([.,]?\d(?:[\d., ']*\d)?)(?:[.,]-{0,2})?(\D*)$/;

/** `₱1,250.50`, `1.250,50 €`, `USD 120` or `(500)`. Null for anything else, such as `1,200-1,500`. */
export function readAmount(typed: string): WrittenAmount | null {
  if (typed.length > 60) return null;
  const text = typed
    .normalize('NFKC')
    .replace(/’/g, "'")
    .replace(/[−–]/g, '-')
    .replace(/^(free|foc|complimentary)$/i, '0')
    .replace(/^(p|php)\./i, '$1 ')
    .replace(PER_PERSON, '');
  const [, before = '', digits = '', after = ''] = AMOUNT.exec(text) ?? [];
  const readings = readNumber(digits);
  if (readings.point === null && readings.comma === null) return null;

  const negative = `${before}${after}`.includes('-') || (before.includes('(') && after.includes(')'));
  const [first, second] = [before, after]
    .map((side) => side.replace(/[-+()\s]/g, ''))
    .filter(Boolean)
    .map(readCurrency);
  if (first === null || second === null) return null;
  // In `$120 USD`, the code says which dollar.
  if (second && first !== second && first !== 'dollar' && first !== 'yen') return null;
  return { ...readings, negative, sign: second ?? first ?? null };
}

// What is left when a spreadsheet writes out a binary fraction, as in 1250.4999999999998.
const FLOAT_NOISE = '0.0001';

/** Half up, as a spreadsheet shows it. `rounded` is set when real digits went. */
export function toMinor(number: DecimalText, currency: Currency): { amount: Minor; rounded: boolean } {
  const exact = new Decimal(`${number}e${decimalPlaces(currency)}`);
  const amount = exact.toDecimalPlaces(0, Decimal.ROUND_HALF_UP);
  return { amount: amount.toNumber(), rounded: amount.minus(exact).abs().gte(FLOAT_NOISE) };
}
