import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settle } from '#tests/payables/acts.ts';
import { useApp } from '#tests/support/app.ts';
import { makeBooking, makeClient, payment } from '#tests/support/sales.ts';
import { bill, change, deposit, draft, expectBooksToAgree, refund, total } from './acts.ts';

const app = useApp();
const RUNS = Number(process.env.CHANGE_RUNS ?? 12);
const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const money = fc.oneof(fc.constant(0), between(1, 90_000));

const lineShape = fc.record({
  kind: fc.constantFrom('standard', 'pass_through', 'paid_direct'),
  quantity: fc.constantFrom('3', '4.5'),
  unitPrice: between(10_000, 500_000),
  unitCost: between(5000, 400_000),
  inYen: fc.boolean(),
  discountPercent: fc.constantFrom('0', '7.5'),
  paidShare: fc.constantFrom(0, 0.5, 1),
});
const step = fc.record({
  act: fc.constantFrom('fewer', 'more', 'cheaper', 'dearer', 'add', 'cancel_line'),
  penalty: money,
  fee: money,
});
const stories = fc.record({
  currency: fc.constantFrom('PHP', 'USD'),
  paysInPesos: fc.boolean(),
  lines: fc.array(lineShape, { minLength: 1, maxLength: 2 }),
  billing: fc.constantFrom('none', 'draft', 'issued', 'part', 'another client'),
  depositShare: fc.constantFrom(0, 0.3, 0.95),
  paidShare: fc.constantFrom(0, 0.4, 1, 1.2),
  steps: fc.array(step, { minLength: 1, maxLength: 2 }),
  last: step,
});
const EXTRA = { description: 'Transfer', quantity: '1', unitPrice: 33_333, unitCost: 20_000 };

async function sell(api, story, supplierId: string) {
  const { currency, billing } = story;
  const lines = story.lines.map(({ inYen, paidShare: _share, ...line }, at) => ({
    ...line,
    ...(inYen && { costCurrency: 'JPY', costRate: '0.3917' }),
    kind: at === 0 ? 'standard' : line.kind,
    description: `Line ${at}`,
    supplierId,
  }));
  const booking = await makeBooking(api, {
    currency,
    lines,
    exchangeRate: currency === 'USD' ? '58.237' : undefined,
  });
  const tender = (amount: number) =>
    story.paysInPesos && currency === 'USD' ? { currency: 'PHP', amount: amount * 59 } : { amount };
  const down = Math.round(booking.total * story.depositShare);
  if (down > 0) await deposit(api, booking, down, tender(down));
  if (billing === 'part') {
    const { id } = await draft(api, booking);
    await api.invoices.issue.mutate({ id });
    const { unitCost: _cost, ...priced } = EXTRA;
    await change(api, booking, { add: [priced] });
    const [further] = await app.db.invoice.findMany({ where: { bookingId: booking.id, id: { not: id } } });
    await api.invoices.void.mutate({ id: further.id, reason: 'Too early' });
  }
  if (billing === 'draft') await draft(api, booking);
  if (billing === 'issued') await bill(api, booking);
  if (billing === 'another client')
    await bill(api, booking, { clientId: (await makeClient(api, 'Abad Trading')).id });

  for (const invoice of await app.db.invoice.findMany({ where: { bookingId: booking.id, status: 'sent' } })) {
    const amount = Math.round(Number(invoice.balance) * story.paidShare);
    if (amount > 0)
      await api.payments.record.mutate(
        payment(invoice, Math.min(amount, Number(invoice.balance)), tender(amount)),
      );
  }
  for (const line of await api.payables.ofSale.query({ bookingId: booking.id })) {
    const amount = Math.round(line.cost * (story.lines[Number(line.description.slice(5))]?.paidShare ?? 0));
    if (amount > 0) await settle(api, line, amount);
  }
  return booking;
}

function detailsOf(line, { act, penalty, fee }) {
  const named = { saleLineId: line.id, penalty: line.kind === 'paid_direct' ? 0 : penalty };
  if (act === 'cancel_line' || act === 'cancel_booking') return { kind: act, lines: [named], fee };
  if (act === 'add') return { add: [EXTRA], fee };
  const edit = {
    fewer: { quantity: String(Number(line.quantity) - 1) },
    more: { quantity: String(Number(line.quantity) + 1) },
    cheaper: { unitPrice: Math.round(line.unitPrice * 0.6) },
    dearer: { unitPrice: line.unitPrice + 777 },
  }[act];
  return { lines: [{ ...named, ...edit }], fee };
}

async function changeAndCompare(api, { id: bookingId }, details) {
  const where = { bookingId, status: { in: ['sent', 'paid'] } } as const;
  const was = await app.db.invoice.findMany({ where });
  const preview = await change(api, { id: bookingId }, details);
  const invoices = await app.db.invoice.findMany({ where });
  const booking = await api.bookings.get.query({ id: bookingId });
  const growth = (field: string) =>
    total(invoices, (each) => each[field]) - total(was, (each) => each[field]);

  expect([booking.total, booking.balance]).toEqual([preview.total.to, preview.balance.to]);
  expect(growth('credited'), 'credit notes').toBe(total(preview.billing.creditNotes, (note) => note.amount));
  expect(growth('total'), 'invoiced').toBe(preview.billing.invoice?.amount ?? 0);
  const { refunds } = await api.changes.open.query({ bookingId });
  const amounts = (rows) => rows.map(({ paymentId, amount }) => [paymentId, amount]);
  expect(amounts(refunds)).toEqual(amounts(preview.billing.refunds));
  const lines = await api.payables.ofSale.query({ bookingId });
  for (const { description, owed, refundDue } of preview.suppliers)
    expect(lines).toContainEqual(
      expect.objectContaining({
        description,
        unsettled: expect.objectContaining({ payment: owed.to, refund: refundDue.to }),
      }),
    );
  // Nobody is owed a refund while they owe on the same booking, beyond what a centavo cannot settle.
  for (const { client, amount } of preview.billing.refunds.filter((each) => each.amount > 59))
    expect(
      total(invoices, (each) => (each.clientId === client.id ? each.balance : 0)),
      `beside ${amount} due`,
    ).toBe(0);
  await expectBooksToAgree(app);
  return { preview, invoices, refunds };
}

test('whatever the state of the money, the preview is what happens and the books agree with the records', async () => {
  const { api } = await app.as('manager');
  await api.rates.set.mutate({ day: '2027-01-01', rates: { USD: '59', JPY: '0.4' } });
  const supplier = await api.suppliers.create.mutate({ name: 'Hiraya Tours', commissionPercent: '10' });

  const property = fc.asyncProperty(stories, async (story) => {
    const booking = await sell(api, story, supplier.id);
    const live = async () =>
      (await api.bookings.get.query({ id: booking.id })).lines
        .slice(0, story.lines.length)
        .filter(({ status }) => status !== 'cancelled');
    for (const each of story.steps) {
      const line = (await live()).at(-1);
      if (line) await changeAndCompare(api, booking, detailsOf(line, each));
    }
    const [line] = await live();
    const ending = line
      ? detailsOf(line, { ...story.last, act: 'cancel_booking' })
      : { kind: 'cancel_booking' };
    const { preview, invoices, refunds } = await changeAndCompare(api, booking, ending);

    // All that is left of a cancelled booking is its charges, all billed, and its penalties, all in the books.
    const lines = await app.db.saleLine.findMany({ where: { bookingId: booking.id } });
    expect(preview.total.to).toBe(total(lines, (each) => (each.isCharge ? each.amount : 0)));
    expect(total(invoices, (each) => each.total - each.credited)).toBe(preview.total.to);
    expect(lines.map(({ cost }) => cost)).toEqual(lines.map(({ penalty }) => penalty));
    const { _sum } = await app.db.journalLine.aggregate({
      where: { saleId: booking.id, account: 'commission' },
      _sum: { amount: true },
    });
    expect(0 - Number(_sum.amount), 'commission').toBe(preview.margin.to);
    for (const due of refunds) await refund(api, due);
    const unspent = { OR: [{ credit: { gt: 0 } }, { deposit: { gt: 0 } }] };
    expect(await app.db.payment.count({ where: unspent }), 'money left over').toBe(0);
  });
  await fc.assert(property, { seed: 30, numRuns: RUNS, endOnFailure: true });
}, 300_000);
