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

export function percentOf(amount: Minor, percent: DecimalText): Minor {
  return round(new Exact(amount).times(percent).div(100));
}

/** Whether these percentages of a total, unrounded, come to less (-1), the same (0) or more (1) than an amount. */
export function comparePercents(total: Minor, percents: readonly DecimalText[], amount: Minor): number {
  const percent = Exact.sum(0, ...percents);
  return percent.times(total).div(100).comparedTo(amount);
}

/** What one minor unit of cost comes to in the price's minor units. */
function costFactor(price: Pricing, cost: Pricing): [numerator: Decimal, denominator: Decimal] {
  return [
    baseUnitsPerUnit(cost.currency, cost.exchangeRate),
    baseUnitsPerUnit(price.currency, price.exchangeRate),
  ];
}

/** A markup is the percentage of the cost that is added to it. It is above -100. */
export function priceFromMarkup(unitCost: Minor, markup: DecimalText, price: Pricing, cost: Pricing): Minor {
  const [from, to] = costFactor(price, cost);
  return round(from.times(unitCost).times(new Exact(100).plus(markup)).div(to.times(100)));
}

export function costFromMarkup(unitPrice: Minor, markup: DecimalText, price: Pricing, cost: Pricing): Minor {
  const [from, to] = costFactor(price, cost);
  return round(
    to
      .times(unitPrice)
      .times(100)
      .div(from.times(new Exact(100).plus(markup))),
  );
}

/** To two places. There is no markup on a cost of zero. */
export function markupBetween(
  unitCost: Minor,
  unitPrice: Minor,
  price: Pricing,
  cost: Pricing,
): DecimalText | null {
  if (unitCost === 0) return null;
  const [from, to] = costFactor(price, cost);
  return to.times(unitPrice).times(100).div(from.times(unitCost)).minus(100).toDecimalPlaces(2).toFixed();
}

/** A margin is the percentage of the price that is left after the cost. It is below 100. */
export function priceFromMargin(unitCost: Minor, margin: DecimalText, price: Pricing, cost: Pricing): Minor {
  const [from, to] = costFactor(price, cost);
  return round(
    from
      .times(unitCost)
      .times(100)
      .div(to.times(new Exact(100).minus(margin))),
  );
}

export function costFromMargin(unitPrice: Minor, margin: DecimalText, price: Pricing, cost: Pricing): Minor {
  const [from, to] = costFactor(price, cost);
  return round(to.times(unitPrice).times(new Exact(100).minus(margin)).div(from.times(100)));
}

/** To two places. There is no margin on a price of zero. */
export function marginBetween(
  unitCost: Minor,
  unitPrice: Minor,
  price: Pricing,
  cost: Pricing,
): DecimalText | null {
  if (unitPrice === 0) return null;
  const [from, to] = costFactor(price, cost);
  const costPercent = from.times(unitCost).times(100).div(to.times(unitPrice));
  return new Exact(100).minus(costPercent).toDecimalPlaces(2).toFixed();
}

/** One of so many people's share of a line. */
export function shareOfLine({ quantity, unitPrice }: PricedLine, people: number): Minor {
  return round(new Exact(unitPrice).times(quantity).div(people));
}

export function timesCount(quantity: DecimalText, count: number): DecimalText {
  return new Exact(quantity).times(count).toFixed();
}

/** As much of an amount as `part` is of `whole`. */
export function prorate(amount: Minor, part: number, whole: number): Minor {
  return part === whole ? amount : round(new Exact(amount).times(part).div(whole));
}
