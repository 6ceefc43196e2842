import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, payment, pesos, TOUR, trialBalance } from '#tests/support/sales.ts';

const app = useApp();
const reason = 'One traveller stayed home';

type Invoice = { id: string; lines: { id: string }[] };
const creditOf = (invoice: Invoice, amount: number, cost?: number, at = 0) => ({
  invoiceId: invoice.id,
  reason,
  idempotencyKey: randomUUID(),
  lines: [{ invoiceLineId: invoice.lines[at].id, amount, cost }],
});

async function paySupplier(api: Api, amount: number, kind = 'payment') {
  const { id: saleLineId } = await app.db.saleLine.findFirstOrThrow();
  const { id: cashAccountId } = await app.db.cashAccount.findFirstOrThrow();
  await api.supplierPayments.record.mutate({
    kind,
    cashAccountId,
    idempotencyKey: randomUUID(),
    shares: [{ saleLineId, amount }],
  });
}

async function suppliedInvoice(api: Api) {
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Kansai Ground' });
  return makeInvoice(api, { lines: [{ ...TOUR, supplierId }] });
}

test('a credit note lowers price and cost once, frees what was overpaid, and can be voided', async () => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api);
  const { id, bookingId } = invoice;
  await api.payments.record.mutate(payment(invoice, pesos(60_000)));
  const request = creditOf(invoice, pesos(50_000), pesos(44_000));
  const [note, again] = await Promise.all([
    api.invoices.credit.mutate(request),
    api.invoices.credit.mutate(request),
  ]);
  expect(again).toEqual(note);
  expect(await api.invoices.get.query({ id })).toMatchObject({
    status: 'paid',
    credited: pesos(50_000),
    margin: pesos(6000),
  });
  expect((await api.bookings.get.query({ id: bookingId })).balance).toBe(0);
  expect((await api.invoices.createFromBooking.mutate({ bookingId })).id).toBe(id);

  const refused = async (input: typeof request) => (await refusal(api.invoices.credit.mutate(input))).reason;
  expect(await refused(creditOf(invoice, pesos(50_000) + 1))).toBe('ABOVE_CREDITABLE');
  expect(await refused(creditOf(invoice, 100, pesos(44_000) + 1))).toBe('ABOVE_LINE_COST');
  expect(await refused(creditOf(invoice, 0))).toBe('INVALID_INPUT');
  expect(await refused({ ...request, reason: 'Another' })).toBe('IDEMPOTENCY_CONFLICT');
  const paid = { cash: pesos(60_000), client_credit: pesos(-10_000) };
  expect(await trialBalance(app)).toEqual({
    ...paid,
    supplier_payable: pesos(-44_000),
    commission: pesos(-6000),
  });

  await api.invoices.voidCredit.mutate({ id: note.id, reason });
  expect(await api.invoices.get.query({ id })).toMatchObject({
    status: 'sent',
    credited: 0,
    balance: pesos(50_000),
  });
  expect(await trialBalance(app)).toEqual({
    ...paid,
    receivable: pesos(50_000),
    supplier_payable: pesos(-88_000),
    commission: pesos(-12_000),
  });
  expect((await refusal(api.invoices.voidCredit.mutate({ id: note.id, reason }))).reason).toBe('WRONG_STATE');
});

test('voiding a credit note after the supplier refunded owes the supplier again', async () => {
  const { api } = await app.as('admin');
  const invoice = await suppliedInvoice(api);
  await paySupplier(api, pesos(88_000));
  const note = await api.invoices.credit.mutate(creditOf(invoice, pesos(50_000), pesos(44_000)));
  expect((await trialBalance(app)).due_from_suppliers).toBe(pesos(44_000));
  await paySupplier(api, pesos(44_000), 'refund');
  await api.invoices.voidCredit.mutate({ id: note.id, reason });
  expect(await trialBalance(app)).toEqual({
    cash: pesos(-44_000),
    receivable: pesos(100_000),
    supplier_payable: pesos(-44_000),
    commission: pesos(-12_000),
  });
});

test('a void after a supplier payment, a corrected cost and a credit note leaves only the money that moved', async () => {
  const { api } = await app.as('admin');
  const invoice = await suppliedInvoice(api);
  await api.payments.record.mutate(payment(invoice, pesos(100_000)));
  await paySupplier(api, pesos(88_000));
  const line = await app.db.saleLine.findFirstOrThrow();
  await api.payables.correct.mutate({ id: line.id, version: line.costVersion, cost: pesos(80_000), reason });
  await api.invoices.credit.mutate(creditOf(invoice, pesos(20_000), pesos(10_000)));

  await api.invoices.void.mutate({ id: invoice.id, reason });
  const moved = { cash: pesos(12_000), client_credit: pesos(-100_000), due_from_suppliers: pesos(8000) };
  expect(await trialBalance(app)).toEqual({ ...moved, supplier_payable: pesos(80_000) });
  const { id } = await api.invoices.createFromBooking.mutate({ bookingId: invoice.bookingId });
  await api.invoices.issue.mutate({ id });
  expect(await trialBalance(app)).toEqual({
    ...moved,
    receivable: pesos(100_000),
    commission: pesos(-20_000),
  });
});

test('a void after a credit note and a change of supplier leaves nothing in either name', async () => {
  const { api } = await app.as('admin');
  const invoice = await suppliedInvoice(api);
  await api.invoices.credit.mutate(creditOf(invoice, pesos(20_000), pesos(10_000)));
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Nara Tours' });
  const { id, costVersion: version } = await app.db.saleLine.findFirstOrThrow();
  await api.payables.correct.mutate({ id, version, supplierId, cost: pesos(70_000), reason });
  await api.invoices.void.mutate({ id: invoice.id, reason });
  const sums = await app.db.journalLine.groupBy({ by: ['account', 'supplierId'], _sum: { amount: true } });
  expect(sums.filter(({ _sum }) => _sum.amount)).toEqual([]);
});

test('any run of payments and credits in dollars keeps the receivable equal to the invoice', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api);
  await api.rates.set.mutate({ day: '2020-01-01', rates: { USD: '57.1313' } });
  const step = fc.record({
    act: fc.constantFrom('pay', 'credit', 'void'),
    at: fc.nat(1),
    percent: fc.constantFrom(7, 33, 100),
  });
  const lines = [33_333, 10_001].map((unitPrice) => ({ description: 'Ferry', quantity: '1', unitPrice }));

  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 8 }), async (steps) => {
    const { id } = await api.invoices.create.mutate({
      clientId,
      currency: 'USD',
      exchangeRate: '58.2077',
      lines,
    });
    let invoice = await api.invoices.issue.mutate({ id });
    let owed = invoice.total;
    for (const { act, at, percent } of steps) {
      const amount = Math.ceil(((act === 'pay' ? owed : invoice.lines[at].creditable) * percent) / 100);
      const note = invoice.creditNotes.find(({ isVoid }) => !isVoid);
      if (act === 'pay' && amount) await api.payments.record.mutate(payment(invoice, amount));
      if (act === 'credit' && amount)
        await api.invoices.credit.mutate(creditOf(invoice, amount, undefined, at));
      if (act === 'void' && note) await api.invoices.voidCredit.mutate({ id: note.id, reason });
      owed = act === 'void' ? owed + (note?.total ?? 0) : Math.max(0, owed - amount);
      invoice = await api.invoices.get.query({ id });
      const { baseBalance } = await app.db.invoice.findUniqueOrThrow({ where: { id } });
      expect([invoice.balance, (await trialBalance(app)).receivable ?? 0]).toEqual([
        owed,
        Number(baseBalance),
      ]);
    }
    await api.invoices.void.mutate({ id, reason });
    const { receivable, commission } = await trialBalance(app);
    expect([receivable, commission]).toEqual([undefined, undefined]);
  });
  await fc.assert(property, { seed: 6, numRuns: 6, endOnFailure: true });
});

test('with no mail set up, sending says so and queues nothing', async () => {
  const { api } = await app.as('admin');
  const { id, clientId } = await makeInvoice(api);
  expect((await api.invoices.recipient.query({ clientId })).isMailConfigured).toBe(false);
  expect((await refusal(api.invoices.send.mutate({ id, to: 'maria@example.com' }))).reason).toBe(
    'MAIL_NOT_SET_UP',
  );
  expect(await app.db.email.count()).toBe(0);
});
