// The books as a person would keep them on paper. It shares no code with the product, not even its rounding.

export type Currency = 'PHP' | 'USD' | 'JPY';

/** Pesos for one unit. A sale freezes the first, and money moves at any. */
export const RATES: Record<Currency, string[]> = {
  PHP: ['1'],
  USD: ['58.2137', '59.037', '57.5'],
  JPY: ['0.38517', '0.3791', '0.41'],
};

/** A foreign invoice is paid in pesos at a rate that makes each of its minor units whole centavos. */
export const IN_PESOS = { USD: { rate: '59', centavos: 59 }, JPY: { rate: '0.4', centavos: 40 } };

export function centavos(amount: number, currency: Currency, rate = RATES[currency][0]) {
  const [whole, fraction = ''] = rate.split('.');
  const unit = 10n ** BigInt(fraction.length);
  const exact = BigInt(amount) * BigInt(whole + fraction) * (currency === 'JPY' ? 100n : 1n);
  return Number((2n * exact + unit) / (2n * unit));
}

export const total = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((sum, item) => sum + of(item), 0);

export interface Sale {
  bookingId: string;
  lineId: string;
  currency: Currency;
  /** With the fee, which is a second line, with no cost. */
  price: number;
  fee: number;
  /** A further line, which the client pays direct. */
  direct: number;
  costCurrency: Currency;
  cost: number;
  supplierPaid: number;
  invoice?: { id: string; lineId: string; feeLineId?: string };
  notes: { id: string; amount: number; offFee: number; cost: number }[];
  /** Oldest first, in the sale's currency. */
  paid: { payment: Payment; amount: number }[];
}

export interface Payment {
  id: string;
  currency: Currency;
  rate: string;
  cash: number;
  credit: number;
  deposit: number;
  depositOn?: Sale;
}

export interface Refund {
  id: string;
  payment: Payment;
  amount: number;
  cash: number;
  /** The invoice that it came off, if it did not come out of credit. */
  from?: { sale: Sale; invoiceId: string };
}

export class Model {
  sales: Sale[] = [];
  payments: Payment[] = [];
  refunds: Refund[] = [];
  supplierPayments: { id: string; sale: Sale; amount: number; cash: number }[] = [];

  get invoiced() {
    return this.sales.filter(({ invoice }) => invoice);
  }

  get cash() {
    const cashOf = ({ cash }: { cash: number }) => cash;
    return total(this.payments, cashOf) - total(this.refunds, cashOf) - total(this.supplierPayments, cashOf);
  }

  deposits = (sale: Sale) =>
    this.payments.filter(({ depositOn, deposit }) => depositOn === sale && deposit > 0);
}

export const netPrice = (sale: Sale) => sale.price - total(sale.notes, ({ amount }) => amount);
export const balance = (sale: Sale) => netPrice(sale) - total(sale.paid, ({ amount }) => amount);

/** How much of a payment one minor unit of a sale takes. */
export const per = (payment: Pick<Payment, 'currency'>, sale: Sale) =>
  payment.currency === sale.currency ? 1 : IN_PESOS[sale.currency].centavos;

export function settle(sale: Sale, payment: Payment, amount: number) {
  const earlier = sale.paid.find((part) => part.payment === payment);
  if (earlier) earlier.amount += amount;
  else if (amount > 0) sale.paid.push({ payment, amount });
}

export function unsettle(sale: Sale, payment: Payment, amount: number) {
  settle(sale, payment, -amount);
  sale.paid = sale.paid.filter((part) => part.amount > 0);
}

/** So much of what was paid becomes credit again, the latest payment first. */
export function release(sale: Sale, amount: number) {
  let left = amount;
  for (const { payment, amount: paid } of sale.paid.toReversed()) {
    const taken = Math.max(0, Math.min(left, paid));
    unsettle(sale, payment, taken);
    payment.credit += taken * per(payment, sale);
    left -= taken;
  }
}
