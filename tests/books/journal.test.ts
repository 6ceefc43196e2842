import { expect, test } from 'vitest';
import { credit, debit, postEntry } from '#server/features/books/journal.ts';
import { inTransaction } from '#server/platform/context.ts';
import { dateToDay } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import { makeInvoice, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

test('the database refuses an entry that does not balance', async () => {
  const postings = [debit('expense', 100, {}), credit('owner_equity', 99, {})];
  await expect(
    inTransaction(app.ctx, (ctx) => postEntry(ctx, { kind: 'manual', day: '2027-03-01', postings })),
  ).rejects.toThrow('does not balance');
  expect(await app.db.journalEntry.count()).toBe(0);
});

test('the database keeps the ledgers, the events and issued invoices as they were written', async () => {
  const { api } = await app.as('manager');
  await api.payments.record.mutate(payment(await makeInvoice(api), pesos(100)));
  const { db } = app;

  for (const tamper of [
    () => db.journalLine.updateMany({ data: { amount: 1 } }),
    () => db.journalLine.deleteMany(),
    () => db.journalEntry.updateMany({ data: { day: new Date('2020-01-01') } }),
    () => db.event.updateMany({ data: { type: 'other.thing' } }),
    () => db.event.deleteMany(),
    () => db.payment.updateMany({ data: { amount: 1 } }),
    () => db.invoice.updateMany({ data: { total: { increment: 1 } } }),
  ]) {
    await expect(tamper()).rejects.toThrow('a matter of record');
  }
  await expect(db.invoice.updateMany({ data: { balance: -1 } })).rejects.toThrow('invoice_is_never_overpaid');
});

test('an entry, and its reversal, fall on the act’s own day unless that month is closed', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const close = (month: string) =>
    app.db.closedMonth.create({ data: { month: new Date(month), closedAt: app.clock.now() } });
  const daysOf = async ({ id }: { id: string }) =>
    (await app.db.journalEntry.findMany({ where: { paymentId: id }, orderBy: { id: 'asc' } })).map(
      ({ day }) => dateToDay(day),
    );

  const [voidedEarly, voidedLate] = [
    await api.payments.record.mutate(payment(invoice, 100, { date: '2027-01-20' })),
    await api.payments.record.mutate(payment(invoice, 100, { date: '2027-01-20' })),
  ];
  await api.payments.void.mutate({ id: voidedEarly.id, reason: 'Mistake' });
  await close('2027-01-01');
  await close('2027-02-01');
  await api.payments.void.mutate({ id: voidedLate.id, reason: 'Mistake' });

  expect(await daysOf(voidedEarly)).toEqual(['2027-01-20', '2027-01-20']);
  expect(await daysOf(voidedLate)).toEqual(['2027-01-20', '2027-03-01']);
});
