import type { Api } from '#tests/support/browser.ts';
import { makeInvoice, payment, pesos } from '#tests/support/sales.ts';

export const year = 2027;

export const sold = (price: number, cost?: number) => ({
  lines: [{ description: 'Tour', quantity: '1', unitPrice: pesos(price), unitCost: cost && pesos(cost) }],
});

/** One figure of each quarter, in pesos. */
export async function byQuarter(api: Api, figure = 'netCommission') {
  const { quarters } = await api.reports.tax.query({ year });
  return quarters.map((quarter) => quarter[figure] / 100);
}

export async function earn(api: Api, commission: number) {
  const invoice = await makeInvoice(api, sold(commission + 1000, 1000));
  return api.payments.record.mutate(payment(invoice, invoice.total));
}
