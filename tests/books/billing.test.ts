import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { DUE_DATE, makeBooking, payment } from '#tests/support/sales.ts';
import { expectBillingToAgree } from './billing.ts';

const app = useApp();

test('a booking is to be invoiced until it has a draft, and is a loose end of its month until that is issued', async () => {
  const { api } = await app.as('manager');
  const { id: bookingId } = await makeBooking(api);
  async function expectWaiting(toInvoice: number, looseEnds: number) {
    await expectBillingToAgree(app.db);
    const { matters } = await api.dashboard.summary.query();
    expect([
      (await api.bookings.list.query({ view: 'unbilled' })).total,
      matters.find(({ kind }) => kind === 'unbilled_bookings')?.count ?? 0,
      (await api.closing.checklist.query({ month: '2027-03-01' })).uninvoicedBookings.count,
    ]).toEqual([toInvoice, toInvoice, looseEnds]);
  }
  const draft = () => api.invoices.createFromBooking.mutate({ bookingId, dueDate: DUE_DATE });

  await expectWaiting(1, 1);
  const dropped = await draft();
  await expectWaiting(0, 1);
  await api.invoices.void.mutate({ id: dropped.id, reason: 'Too early' });
  await expectWaiting(1, 1);

  const mistake = await draft();
  await api.invoices.issue.mutate({ id: mistake.id });
  await expectWaiting(0, 0);
  await api.invoices.void.mutate({ id: mistake.id, reason: 'Wrong payer' });
  await expectWaiting(1, 1);

  const invoice = await api.invoices.issue.mutate({ id: (await draft()).id });
  await api.payments.record.mutate(payment(invoice, invoice.total));
  await expectWaiting(0, 0);
});
