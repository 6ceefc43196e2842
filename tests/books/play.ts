import { randomUUID } from 'node:crypto';
import type { TestApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { centavos, type Model, type Payment, RATES, type Sale, total } from './model.ts';

export interface Play {
  app: TestApp;
  api: Api;
  model: Model;
  clientId: string;
  cashAccountId: string;
  /** One of these, by the seed. */
  pick: <Item>(items: readonly Item[]) => Item;
}

export const reason = 'Mistake';
export const once = () => ({ idempotencyKey: randomUUID() });
export const part = ({ pick }: Play, whole: number) => Math.ceil((whole * pick([7, 33, 50, 100, 100])) / 100);
export const drop = <Item>(items: Item[], item: Item) => items.splice(items.indexOf(item), 1);

/** An act is done to the product and to the model, on one of the targets that the model allows. */
export function act<Target>(
  weight: number,
  targets: (model: Model) => Target[],
  run: (play: Play, target: Target) => Promise<unknown>,
) {
  return { weight, targets, run };
}

export async function takePayment(
  play: Play,
  paid: Pick<Payment, 'currency' | 'rate'>,
  amount: number,
  input: object,
) {
  const { api, model, clientId, pick } = play;
  const [fee, taxWithheld] = pick([
    [0, 0],
    [0, 0],
    [Math.floor(amount / 40), 0],
    [0, Math.floor(amount / 50)],
  ]);
  const { currency, rate } = paid;
  const { id } = await api.payments.record.mutate({
    ...once(),
    clientId,
    currency,
    exchangeRate: rate,
    method: 'card',
    amount: amount - taxWithheld,
    fee,
    taxWithheld,
    ...input,
  });
  const cash = centavos(amount - taxWithheld, currency, rate) - centavos(fee, currency, rate);
  const payment: Payment = { id, currency, rate, cash, credit: 0, deposit: 0 };
  model.payments.push(payment);
  refundable.set(payment, amount - taxWithheld);
  return payment;
}

/** Withheld tax settles an invoice, but only money can be given back. */
const refundable = new WeakMap<Payment, number>();
export const leftToRefund = (model: Model, payment: Payment) =>
  refundable.get(payment)! -
  total(
    model.refunds.filter((refund) => refund.payment === payment),
    ({ amount }) => amount,
  );

export async function refund({ api, model, pick }: Play, payment: Payment, amount: number, sale?: Sale) {
  const exchangeRate = pick(RATES[payment.currency]);
  const invoiceId = sale?.invoice!.id;
  const { id } = await api.payments.refund.mutate({
    ...once(),
    paymentId: payment.id,
    amount,
    reason,
    invoiceId,
    exchangeRate,
  });
  const cash = centavos(amount, payment.currency, exchangeRate);
  model.refunds.push({ id, payment, amount, cash, from: sale && { sale, invoiceId: invoiceId! } });
}

export async function settleSupplier({ api, model, cashAccountId, pick }: Play, sale: Sale, amount: number) {
  const exchangeRate = pick(RATES[sale.costCurrency]);
  const shares = [{ saleLineId: sale.lineId, amount: Math.abs(amount) }];
  const kind = amount > 0 ? 'payment' : 'refund';
  const { id } = await api.supplierPayments.record.mutate({
    ...once(),
    kind,
    shares,
    cashAccountId,
    exchangeRate,
  });
  sale.supplierPaid += amount;
  const cash = Math.sign(amount) * centavos(Math.abs(amount), sale.costCurrency, exchangeRate);
  model.supplierPayments.push({ id, sale, amount, cash });
}
