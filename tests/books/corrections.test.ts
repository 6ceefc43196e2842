import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { asked, bill, change, draft, expectBooksToAgree } from '#tests/cancellation/acts.ts';
import { reasonOf, settle } from '#tests/payables/acts.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, payment, pesos, trialBalance } from '#tests/support/sales.ts';

const app = useApp();

const reason = 'The client asked';
const priced = (whole: number) => [{ description: 'Island hopping', quantity: '1', unitPrice: pesos(whole) }];
const read = (api: Api, { id }) => api.bookings.get.query({ id });
const refund = (api: Api, { id }, amount: number, more = {}) =>
  api.payments.refund.mutate({ paymentId: id, amount, reason, idempotencyKey: randomUUID(), ...more });
const cancel = (booking, penalty = 0, fee = 0) => ({
  kind: 'cancel_booking',
  lines: [{ saleLineId: booking.lines[0].id, penalty: pesos(penalty) }],
  fee: pesos(fee),
});

test.each([
  ['1', 44_000],
  ['0', 0],
])(
  'a credit note that a change to %s counted on goes only with its invoice, and brings back no cancelled cost',
  async (quantity, cost) => {
    const { api } = await app.as('manager');
    const booking = await makeBooking(api);
    const { id, lines } = await bill(api, booking);
    const note = await api.invoices.credit.mutate({
      invoiceId: id,
      reason: 'Smaller room',
      idempotencyKey: 'a',
      lines: [{ invoiceLineId: lines[0].id, amount: pesos(10_000), cost: pesos(8000) }],
    });
    expect((await read(api, booking)).margin).toBe(pesos(10_000));
    await change(
      api,
      booking,
      quantity === '0' ? cancel(booking) : { lines: [{ saleLineId: booking.lines[0].id, quantity }] },
    );
    expect(await reasonOf(api.invoices.voidCredit.mutate({ id: note.id, reason: 'No' }))).toBe(
      'CREDIT_BEFORE_CHANGE',
    );

    await api.invoices.void.mutate({ id, reason: 'Wrong name' });
    expect(await trialBalance(app)).toEqual({});
    expect((await api.payables.get.query({ id: booking.lines[0].id })).cost).toBe(pesos(cost));
  },
);

test('a cancelled booking whose charges are on no invoice is on the month’s checklist', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api);
  await change(api, booking, cancel(booking, 3000));
  const uninvoiced = async () =>
    (await api.closing.checklist.query({ month: '2027-03-01' })).uninvoicedBookings.count;
  expect(await uninvoiced()).toBe(0);
  await api.invoices.void.mutate({ id: (await draft(api, booking)).id, reason: 'Wrong name' });
  expect(await uninvoiced()).toBe(1);
});

test('a change, a refund, a credit note and a supplier’s payment at one moment never deadlock', async () => {
  const { api } = await app.as('manager');
  const { id: clientId } = await makeClient(api);
  for (let round = 0; round < 3; round += 1) {
    const bookings = [await makeBooking(api, { clientId }), await makeBooking(api, { clientId })];
    const invoices = [await bill(api, bookings[0]), await bill(api, bookings[1])];
    const allocations = invoices.map(({ id }) => ({ invoiceId: id, amount: pesos(100_000) }));
    const paid = await api.payments.record.mutate(payment(invoices[0], pesos(200_000), { allocations }));
    const shares = bookings.map(({ lines }) => ({ saleLineId: lines[0].id, amount: pesos(1000) }));
    const once = () => ({ reason: 'Asked', idempotencyKey: randomUUID() });
    await Promise.all([
      api.payments.refund.mutate({ ...once(), paymentId: paid.id, amount: pesos(110_000), creditNote: true }),
      ...Array.from({ length: 4 }, () => settle(api, bookings[0].lines[0], 0, { shares })),
      api.invoices.credit.mutate({
        ...once(),
        invoiceId: invoices[0].id,
        lines: [{ invoiceLineId: invoices[0].lines[0].id, amount: pesos(500), cost: pesos(400) }],
      }),
      api.changes.preview.mutate(asked(bookings[1], cancel(bookings[1], 3000, 500))),
      api.payments.record.mutate(
        payment(invoices[0], pesos(50), { allocations: [], bookingId: bookings[1].id }),
      ),
    ]);
  }
  await expectBooksToAgree(app);
});

test('a refund’s credit note spares a pass-through line while it can', async () => {
  const { api } = await app.as('manager');
  const lines = [...priced(30_000), { ...priced(1_620)[0], kind: 'pass_through' as const }];
  const paid = await api.payments.record.mutate(payment(await makeInvoice(api, { lines }), pesos(31_620)));
  await refund(api, paid, pesos(5_000), { creditNote: true });
  expect(await trialBalance(app)).toMatchObject({
    supplier_payable: -pesos(1_620),
    commission: -pesos(25_000),
  });
  await refund(api, paid, pesos(25_620), { creditNote: true });
  expect(await trialBalance(app)).toEqual({ cash: pesos(1_000), supplier_payable: -pesos(1_000) });
});

test('no void moves money in a retired account', async () => {
  const { api } = await app.as('manager');
  const { id: cashAccountId } = await app.db.cashAccount.create({ data: { name: 'Old bank', methods: [] } });
  const paid = await api.payments.record.mutate(
    payment(await makeInvoice(api), pesos(500), { cashAccountId }),
  );
  const made = await refund(api, paid, pesos(500));
  await api.cashAccounts.retire.mutate({ id: cashAccountId });
  expect((await refusal(api.payments.voidRefund.mutate({ id: made.id, reason }))).reason).toBe(
    'ACCOUNT_RETIRED',
  );
  expect((await api.payments.get.query(paid)).refunded).toBe(pesos(500));
});

test('once a quarter is closed, only an admin reworks its year', async () => {
  const year = 2027;
  const close = (month: string) =>
    app.db.closedMonth.create({ data: { month: new Date(`${month}-01`), closedAt: app.clock.now() } });
  const { api } = await app.as('manager');
  await app.travelTo('2027-04-10T02:00:00Z');
  await close('2027-02');
  await api.tax.updateYear.mutate({ year, version: 1, allowance: 1 });
  await close('2027-03');
  await api.tax.updateYear.mutate({ year, version: 2, allowance: 1, ratePercent: '8', vatThreshold: 500 });
  const quarters = Array(4).fill({ commission: 0, collected: 0, withheld: 0, paid: 0 });
  for (const call of [
    () => api.tax.updateYear.mutate({ year, version: 3, basis: 'invoiced' }),
    () => api.tax.updateYear.mutate({ year: 2026, version: 1, ratePercent: '9' }),
    () => api.tax.fileQuarters.mutate({ year, version: 3, quarters }),
  ])
    expect((await refusal(call())).reason).toBe('QUARTER_CLOSED');
  const admin = (await app.as('admin')).api;
  await admin.tax.updateYear.mutate({ year, version: 3, basis: 'invoiced', reworkClosed: true });
  expect((await api.reports.tax.query({ year })).rules.basis).toBe('invoiced');
});
