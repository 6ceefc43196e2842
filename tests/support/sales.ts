import { randomUUID } from 'node:crypto';
import type { TestApp } from './app.ts';
import type { Api } from './browser.ts';

type QuoteInput = Parameters<Api['quotes']['create']['mutate']>[0];
type PaymentInput = Parameters<Api['payments']['record']['mutate']>[0];

export const DUE_DATE = '2027-03-15';

export const pesos = (whole: number) => Math.round(whole * 100);

/** Sold for ₱100,000 at a cost of ₱88,000. */
export const TOUR = {
  description: 'Kyoto tour',
  quantity: '2',
  unitPrice: pesos(50_000),
  unitCost: pesos(44_000),
};

export function makeClient(api: Api, name = 'María Muñoz') {
  return api.clients.create.mutate({ name });
}

export async function makeQuote(api: Api, input: Partial<QuoteInput> = {}) {
  const clientId = input.clientId ?? (await makeClient(api)).id;
  return api.quotes.create.mutate({ title: 'Japan in spring', lines: [TOUR], ...input, clientId });
}

export async function makeBooking(api: Api, input: Partial<QuoteInput> = {}) {
  const { bookingId } = await api.quotes.accept.mutate({ id: (await makeQuote(api, input)).id });
  return api.bookings.get.query({ id: bookingId });
}

/** An issued invoice, made from a quote through its booking. */
export async function makeInvoice(api: Api, input: Partial<QuoteInput> = {}) {
  const booking = await makeBooking(api, input);
  const draft = await api.invoices.createFromBooking.mutate({ bookingId: booking.id, dueDate: DUE_DATE });
  return { ...(await api.invoices.issue.mutate({ id: draft.id })), bookingId: booking.id };
}

export function payment(
  invoice: { id: string; clientId: string },
  amount: number,
  more: Partial<PaymentInput> = {},
): PaymentInput {
  const allocations = [{ invoiceId: invoice.id, amount }];
  return {
    clientId: invoice.clientId,
    amount,
    method: 'cash',
    idempotencyKey: randomUUID(),
    allocations,
    ...more,
  };
}

/** Each account's balance in centavos, debits positive, leaving out those at zero. */
export async function trialBalance(app: TestApp) {
  const groups = await app.db.journalLine.groupBy({ by: ['account'], _sum: { amount: true } });
  return Object.fromEntries(
    groups.filter(({ _sum }) => _sum.amount).map(({ account, _sum }) => [account, Number(_sum.amount)]),
  );
}
