import type { Payment } from '#server/platform/generated/client.ts';
import type { Currency, DecimalText, Minor } from '#shared/currency.ts';
import { convert, type Pricing, prorate } from '#shared/money.ts';

/** Some of a payment's money: in its own currency, and in centavos as the books hold it. */
export interface Purse {
  amount: Minor;
  base: Minor;
}

/** Takes an amount out, with its share of the centavos. The last of it takes all that remain. */
export function draw(purse: Purse, amount: Minor): Purse {
  const base = amount === 0 ? 0 : prorate(purse.base, amount, purse.amount);
  purse.amount -= amount;
  purse.base -= base;
  return { amount, base };
}

/** Where a payment keeps what is on no invoice. */
export type Holding = 'credit' | 'deposit';

export function purseOf(payment: Payment, holding: Holding): Purse {
  const base = holding === 'credit' ? payment.baseCredit : payment.baseDeposit;
  return { amount: Number(payment[holding]), base: Number(base) };
}

export function pricingOf({ currency, exchangeRate }: Payment): Pricing {
  return { currency, exchangeRate: exchangeRate.toFixed() };
}

/** How a debt's currency trades against a payment. Within one currency, a unit is a unit whatever the rate. */
export function billedAt(payment: Payment, currency: Currency, exchangeRate: DecimalText): Pricing {
  return currency === payment.currency ? pricingOf(payment) : { currency, exchangeRate };
}

/** How much of a debt the money can settle, and how much of the money that takes. */
export function meet(
  available: Minor,
  paid: Pricing,
  debt: Minor,
  billed: Pricing,
): { settled: Minor; used: Minor } {
  const worth = convert(available, paid, billed);
  if (worth <= debt) return { settled: worth, used: available };
  return { settled: debt, used: Math.min(available, convert(debt, billed, paid)) };
}
