import { BASE_CURRENCY, type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { convert, type Pricing } from '#shared/money.ts';

interface Debt {
  id: string;
  currency: Currency;
  balance: Minor;
}

/** A payment's currency, and the day's rate for the one foreign currency that it touches. */
export interface Terms {
  currency: Currency;
  rate: DecimalText;
}

/** By invoice, each in that invoice's currency. */
export type Shares = Record<string, Minor | null>;

function pricing(currency: Currency, { rate }: Terms): Pricing {
  return { currency, exchangeRate: currency === BASE_CURRENCY ? '1' : rate };
}

function inPayment(amount: Minor, debt: Debt, terms: Terms): Minor {
  return convert(amount, pricing(debt.currency, terms), pricing(terms.currency, terms));
}

export function owed(debts: readonly Debt[], terms: Terms): Minor {
  return sum(debts.map((debt) => inPayment(debt.balance, debt, terms)));
}

export function allocated(shares: Shares, debts: readonly Debt[], terms: Terms): Minor {
  return sum(debts.map((debt) => inPayment(shares[debt.id] || 0, debt, terms)));
}

function mostThatFits(left: Minor, debt: Debt, terms: Terms): Minor {
  if (left <= 0) return 0;
  if (inPayment(debt.balance, debt, terms) <= left) return debt.balance;
  const share = convert(left, pricing(terms.currency, terms), pricing(debt.currency, terms));
  // Rounding up may ask for more than was paid.
  return inPayment(share, debt, terms) > left ? share - 1 : share;
}

/** Settles the debts in the order given, until the amount runs out. */
export function spread(amount: Minor, debts: readonly Debt[], terms: Terms): Shares {
  const shares: Shares = {};
  let left = amount;
  for (const debt of debts) {
    const share = mostThatFits(left, debt, terms);
    shares[debt.id] = share || null;
    left -= inPayment(share, debt, terms);
  }
  return shares;
}
