import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { expectBillingToAgree } from '#tests/books/billing.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { DUE_DATE } from '#tests/support/sales.ts';

export const asked = (booking, change) => ({
  bookingId: booking.id,
  kind: 'change',
  reason: 'Fell ill',
  ...change,
});

export const make = (api: Api, input, { fingerprint }, idempotencyKey = randomUUID()) =>
  api.changes.make.mutate({ ...input, fingerprint, idempotencyKey });

/** Previews a change and makes it. */
export async function change(api: Api, booking, details) {
  const input = asked(booking, details);
  const preview = await api.changes.preview.mutate(input);
  await make(api, input, preview);
  return preview;
}

export const draft = (api: Api, booking, more = {}) =>
  api.invoices.createFromBooking.mutate({ bookingId: booking.id, dueDate: DUE_DATE, ...more });

export const bill = async (api: Api, booking, more = {}) =>
  api.invoices.issue.mutate({ id: (await draft(api, booking, more)).id });

export const deposit = (api: Api, { id, clientId }, amount: number, more = {}) =>
  api.payments.record.mutate({
    clientId,
    bookingId: id,
    amount,
    method: 'cash',
    idempotencyKey: randomUUID(),
    ...more,
  });

export const refund = (api: Api, { paymentId, amount }) =>
  api.payments.refund.mutate({ paymentId, amount, reason: 'Cancelled', idempotencyKey: randomUUID() });

export const total = (rows, of) => rows.reduce((sum, row) => sum + Number(of(row)), 0);

/** The journal holds exactly what the open invoices, payments and lines say. */
export async function expectBooksToAgree({ db }: TestApp) {
  await expectBillingToAgree(db);
  const journal = await db.journalLine.findMany();
  const debits = (account: string, names = {}) =>
    total(
      journal.filter(
        (line) => line.account === account && Object.entries(names).every(([name, id]) => line[name] === id),
      ),
      (line) => line.amount,
    );
  for (const { id, status, baseBalance } of await db.invoice.findMany())
    expect(debits('receivable', { invoiceId: id }), 'receivable').toBe(
      status === 'draft' ? 0 : Number(baseBalance),
    );
  const payments = await db.payment.findMany();
  expect(0 - debits('client_credit'), 'credit').toBe(
    total(payments, (each) => each.baseCredit + each.baseDeposit),
  );

  const issued = { where: { invoice: { status: { in: ['sent', 'paid'] } } } } as const;
  for (const line of await db.saleLine.findMany({ include: { invoiceLines: issued } })) {
    const names = { saleLineId: line.id };
    const isDirect = line.kind === 'paid_direct';
    const [cost, paid] = [isDirect ? 0 : Number(line.baseCost), Number(line.basePaid)];
    expect(debits('supplier_payable', names), 'payable').toBe(
      Math.min(paid, cost) - (line.invoiceLines.length > 0 ? cost : 0),
    );
    expect(debits('due_from_suppliers', names), 'due from the supplier').toBe(
      Math.max(0, paid - cost) + Number(line.baseCommission - line.baseCommissionReceived),
    );
    expect(0 - debits('direct_sales', names), 'direct sales').toBe(isDirect ? Number(line.baseAmount) : 0);
  }
}
