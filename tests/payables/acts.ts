import { randomUUID } from 'node:crypto';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeInvoice, TOUR } from '#tests/support/sales.ts';

export const DOLLARS = { ...TOUR, unitCost: 70_000, costCurrency: 'USD', costRate: '58.2' };

export const linesOf = (api: Api, bookingId: string) => api.payables.ofSale.query({ bookingId });

export async function sell(api: Api, ...lines) {
  const invoice = await makeInvoice(api, { lines });
  const sold = await linesOf(api, invoice.bookingId);
  return { invoice, line: sold[0], lines: sold };
}

export async function settle(api: Api, line, amount: number, more = {}) {
  const [account] = await api.cashAccounts.list.query();
  const shares = [{ saleLineId: line.id, amount }];
  return api.supplierPayments.record.mutate({
    shares,
    cashAccountId: account.id,
    idempotencyKey: randomUUID(),
    ...more,
  });
}

export async function correct(api: Api, { id }, change) {
  const { version } = await api.payables.get.query({ id });
  return api.payables.correct.mutate({ id, version, reason: 'Their bill differs', ...change });
}

export const reasonOf = async (call) => (await refusal(call)).reason;
