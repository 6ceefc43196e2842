import { Decimal } from 'decimal.js';
import {
  BASE_CURRENCY,
  type Currency,
  type DecimalText,
  decimalPlaces,
  type Minor,
  type Money,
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

/** A currency with the rate that was frozen for it. */
export interface Pricing {
  currency: Currency;
  exchangeRate: DecimalText;
}

/** From one currency to another by way of pesos, rounded once. */
export function convert(amount: Minor, from: Pricing, to: Pricing): Minor {
  const centavos = baseUnitsPerUnit(from.currency, from.exchangeRate).times(amount);
  return round(centavos.div(baseUnitsPerUnit(to.currency, to.exchangeRate)));
}
