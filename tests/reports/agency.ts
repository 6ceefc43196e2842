import { randomUUID } from 'node:crypto';
import type { TestApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { makeBooking, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const once = () => ({ idempotencyKey: randomUUID() });

export const line = (price: number, cost: number | null, more = {}) => ({
  description: 'Tour',
  quantity: '1',
  unitPrice: pesos(price),
  unitCost: cost === null ? null : pesos(cost),
  ...more,
});

export async function bill(api: Api, bookingId: string, dueDate: string) {
  const draft = await api.invoices.createFromBooking.mutate({ bookingId, dueDate });
  return api.invoices.issue.mutate({ id: draft.id });
}

/**
 * Two months of a small agency.
 *
 * March: Ana sells Kyoto for ₱100,000 (cost ₱88,000) in two halves, and ₱60,000 of it is paid. Ben sells Bali for ₱30,000
 * (cost ₱24,000), beside a ₱20,000 hotel that is paid direct and earns 10%. The owner puts in ₱50,000, and pays ₱5,000 of rent.
 *
 * April: Bali's supplier is paid, and ₱2,000 of Bali is credited. ₱1,000 is refunded on Kyoto. A USD 100 visa with no
 * booking is invoiced at 58 and paid at 59.
 */
export async function tradeForTwoMonths(app: TestApp) {
  const { api, ...owner } = await app.as('admin');
  const [ana, ben] = [await app.as('staff'), await app.as('staff')];
  await app.db.user.update({ where: { id: ana.user.id }, data: { firstName: 'Ana', lastName: 'Reyes' } });
  await app.db.user.update({ where: { id: ben.user.id }, data: { firstName: 'Ben', lastName: 'Cruz' } });
  const till = (await api.cashAccounts.list.query()).find(({ methods }) => methods.includes('cash'))!.id;
  const sakura = await api.suppliers.create.mutate({ name: 'Sakura Tours', payDaysAfterSale: 20 });
  const villas = await api.suppliers.create.mutate({
    name: '=Villas()',
    payDaysAfterSale: 45,
    commissionPercent: '10',
  });

  const kyoto = await makeBooking(ana.api, {
    destination: 'Kyoto',
    lines: [line(100_000, 88_000, { supplierId: sakura.id })],
    plan: [
      { kind: 'equal', dueDate: '2027-03-10' },
      { kind: 'equal', dueDate: '2027-04-20' },
    ],
  });
  const kyotoInvoice = await bill(api, kyoto.id, '2027-04-20');
  const bali = await makeBooking(ben.api, {
    destination: 'Bali',
    lines: [
      line(30_000, 24_000, { supplierId: villas.id }),
      line(20_000, null, { supplierId: villas.id, kind: 'paid_direct' }),
    ],
  });
  const baliInvoice = await bill(api, bali.id, '2027-03-15');
  await makeQuote(ana.api, { clientId: kyoto.clientId });

  await app.travelTo('2027-03-20T02:00:00Z');
  const paid = await api.payments.record.mutate(payment(kyotoInvoice, pesos(60_000)));
  await api.vouchers.postManual.mutate({
    ...once(),
    description: 'Capital',
    lines: [
      { account: till, debit: pesos(50_000) },
      { account: 'owner_equity', credit: pesos(50_000) },
    ],
  });
  await api.vouchers.recordExpense.mutate({
    ...once(),
    cashAccountId: till,
    category: 'rent',
    payee: 'Landlord',
    amount: pesos(5_000),
  });

  // Half past midnight on April 1 in Manila.
  await app.travelTo('2027-03-31T16:30:00Z');
  const walkIn = await api.clients.create.mutate({ name: 'Luz Abad' });

  await app.travelTo('2027-04-05T02:00:00Z');
  await api.supplierPayments.record.mutate({
    ...once(),
    cashAccountId: till,
    shares: [{ saleLineId: bali.lines[0]!.id, amount: pesos(24_000) }],
  });
  await api.invoices.credit.mutate({
    ...once(),
    invoiceId: baliInvoice.id,
    reason: 'Goodwill',
    lines: [{ invoiceLineId: baliInvoice.lines[0]!.id, amount: pesos(2_000) }],
  });
  await api.payments.refund.mutate({
    ...once(),
    paymentId: paid.id,
    amount: pesos(1_000),
    reason: 'Asked for',
  });
  const visa = await api.invoices.create.mutate({
    clientId: walkIn.id,
    dueDate: '2027-04-30',
    currency: 'USD',
    exchangeRate: '58',
    lines: [line(100, 0)],
  });
  await api.invoices.issue.mutate({ id: visa.id });
  await api.payments.record.mutate(payment(visa, pesos(100), { exchangeRate: '59' }));

  await app.travelTo('2027-04-30T02:00:00Z');
  return { api, owner, ana, ben, till, sakura, villas, kyoto, kyotoInvoice, bali, baliInvoice };
}
