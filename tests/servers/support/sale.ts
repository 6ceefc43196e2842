import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { signIn, signInAsNew } from './api.ts';

export const INVOICE_TOTAL = 3_000_000;

export type Sale = Awaited<ReturnType<typeof invoicedBooking>>;

/** An agent's booking with an issued invoice for ₱30,000, on which the admin takes payments. */
export async function invoicedBooking(url: string) {
  const { api: admin } = await signIn(url);
  const { api: owner } = await signInAsNew(url, admin, 'staff');
  const { id: clientId } = await owner.clients.create.mutate({ name: 'Luz Abad' });
  const lines = [{ description: 'Three nights in El Nido', quantity: '1', unitPrice: INVOICE_TOTAL }];
  const quote = await owner.quotes.create.mutate({ clientId, title: 'Palawan', lines });
  const { bookingId } = await owner.quotes.accept.mutate({ id: quote.id });
  const { id: invoiceId } = await admin.invoices.createFromBooking.mutate({
    bookingId,
    dueDate: '2099-01-31',
  });
  await admin.invoices.issue.mutate({ id: invoiceId });

  async function paymentNotices() {
    const { items } = await owner.notifications.list.query({});
    return items.filter(({ title }) => title === 'Payment received');
  }

  return {
    admin,
    invoice: { id: invoiceId, clientId },
    pay: (amount: number) =>
      admin.payments.record.mutate({
        clientId,
        amount,
        method: 'cash',
        idempotencyKey: randomUUID(),
        allocations: [{ invoiceId, amount }],
      }),
    balance: async () => (await admin.invoices.get.query({ id: invoiceId })).balance,
    paymentNotices,
    expectNotices: (count: number) =>
      expect.poll(paymentNotices, { timeout: 90_000, interval: 200 }).toHaveLength(count),
  };
}
