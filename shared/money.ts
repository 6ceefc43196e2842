import { Decimal } from 'decimal.js';
import {
  BASE_CURRENCY,
  type Currency,
  type DecimalText,
  decimalPlaces,
  type Minor,
  type Money,
  sum,
} from './currency.ts';

// Enough digits that the largest amount × quantity × rate is exact before its one rounding.
const Exact = Decimal.clone({ precision: 60, rounding: Decimal.ROUND_HALF_UP });

function round(value: Decimal): Minor {
  // Adding zero turns -0 into 0.
  return value.toDecimalPlaces(0).toNumber() + 0;
}

export interface PricedLine {
  quantity: DecimalText;
  unitPrice: Minor;
  discountPercent?: DecimalText | undefined;
}

/** The one place where a line is rounded: half up, once, after its discount. */
export function lineAmount({ quantity, unitPrice, discountPercent = '0' }: PricedLine): Minor {
  return round(new Exact(unitPrice).times(quantity).times(new Exact(100).minus(discountPercent)).div(100));
}

function baseUnitsPerUnit(currency: Currency, rate: DecimalText): Decimal {
  return new Exact(rate).times(10 ** (decimalPlaces(BASE_CURRENCY) - decimalPlaces(currency)));
}

/** A rate is the pesos that one whole unit of the currency buys. */
export function toBase({ amount, currency }: Money, rate: DecimalText): Minor {
  return round(baseUnitsPerUnit(currency, rate).times(amount));
}

export function fromBase(centavos: Minor, currency: Currency, rate: DecimalText): Minor {
  return round(new Exact(centavos).div(baseUnitsPerUnit(currency, rate)));
}

/** Shares an amount in proportion to weights. Parts round down, and the last with any weight takes the rest. */
export function split(amount: Minor, weights: readonly number[]): Minor[] {
  const whole = sum(weights);
  const parts = weights.map((weight) =>
    whole === 0 ? 0 : round(new Exact(amount).times(weight).divToInt(whole)),
  );
  const last = whole === 0 ? weights.length - 1 : weights.findLastIndex((weight) => weight !== 0);
  const remainder = amount - sum(parts);
  return parts.map((part, index) => (index === last ? part + remainder : part));
}
