import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';

const app = useApp();

const titles = async (api: Api, input: { clientId: string; recordId?: string }) =>
  (await api.clientOverview.timeline.query(input)).items.map(({ title }) => title);

test('a timeline tells the sale newest first, and a booking’s tells its own part', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const { clientId, bookingId } = invoice;
  await api.payments.record.mutate(payment(invoice, pesos(100_000)));
  await api.clientOverview.addRecordNote.mutate({
    record: { type: 'booking', id: bookingId },
    body: 'Window seats',
  });
  await makeQuote(api, { clientId });
  await api.clients.addNote.mutate({ clientId, body: '<b>Call</b> on Friday' });

  expect(await titles(api, { clientId, recordId: bookingId })).toEqual([
    'Note on BK-27-0001',
    'Invoice INV-27-0001 paid in full',
    'Payment PAY-27-0001 received',
    'Invoice INV-27-0001 issued',
    'Invoice INV-27-0001 drafted',
    'Booking BK-27-0001 made',
  ]);
  const first = await api.clientOverview.timeline.query({ clientId, limit: 1 });
  const second = await api.clientOverview.timeline.query({ clientId, limit: 1, cursor: first.nextCursor });
  expect(first.items).toMatchObject([{ detail: '<b>Call</b> on Friday', actorName: 'Test manager' }]);
  expect(second.items).toMatchObject([
    { title: 'Quote QT-27-0002 written', money: { amount: pesos(100_000), currency: 'PHP' } },
  ]);
});

test('without finance, only a booking’s owner sees its invoices and payments, and the notes on them', async () => {
  const [owner, other, accountant] = [
    await app.as('staff'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const invoice = await makeInvoice(owner.api);
  const note = { record: { type: 'invoice' as const, id: invoice.id }, body: 'Promised for Friday' };
  await accountant.api.payments.record.mutate(payment(invoice, pesos(100)));
  await accountant.api.clientOverview.addRecordNote.mutate(note);

  expect(await titles(owner.api, invoice)).toContain('Payment PAY-27-0001 received');
  const seen = await other.api.clientOverview.timeline.query(invoice);
  expect(JSON.stringify(seen)).not.toMatch(/INV-|PAY-|Promised/);
  expect(seen.total).toBe(seen.items.length);
  expect((await other.api.clientOverview.summary.query(invoice)).money).toBeNull();
  expect((await refusal(other.api.clientOverview.addRecordNote.mutate(note))).reason).toBe('NOT_FOUND');
});

test('lifetime value and the Overdue balance list follow deposits, withheld tax, refunds and credit notes', async () => {
  const { api } = await app.as('manager');
  const once = () => ({ idempotencyKey: randomUUID() });
  const invoice = await makeInvoice(api);
  const { clientId } = invoice;
  await app.travelTo('2027-03-20T02:00:00Z');
  async function standing() {
    await app.work();
    const { money } = await api.clientOverview.summary.query({ clientId });
    const { netPaid } = await app.db.client.findUnique({ where: { id: clientId } });
    expect(Number(netPaid)).toBe(money.lifetimeValue);
    return { ...money, overdue: (await api.clients.list.query({ list: 'overdue_balance' })).total };
  }

  const net = { amount: pesos(99_000), taxWithheld: pesos(2_000), fee: pesos(150) };
  const paid = await api.payments.record.mutate(payment(invoice, pesos(100_000), net));
  const { id: bookingId } = await makeBooking(api, { clientId });
  await api.payments.record.mutate(payment(invoice, pesos(20_000), { bookingId, allocations: [] }));
  const settled = {
    lifetimeValue: pesos(121_000),
    balance: 0,
    credit: pesos(1_000),
    deposits: pesos(20_000),
    overdue: 0,
  };
  expect(await standing()).toEqual(settled);

  const refund = { paymentId: paid.id, amount: pesos(6_000), reason: 'One night fewer' };
  await api.payments.refund.mutate({ ...refund, ...once() });
  const refunded = { ...settled, lifetimeValue: pesos(115_000), credit: 0 };
  expect(await standing()).toEqual({ ...refunded, balance: pesos(5_000), overdue: 1 });

  await api.payments.voidRefund.mutate({
    id: (await app.db.refund.findFirst()).id,
    reason: 'No credit note',
  });
  expect(await standing()).toEqual(settled);
  await api.payments.refund.mutate({ ...refund, ...once(), creditNote: true });
  expect(await standing()).toEqual(refunded);
});
