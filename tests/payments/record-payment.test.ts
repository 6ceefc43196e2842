import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw } from '#server/features/payments/purse.ts';
import { sum } from '#shared/currency.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE,
  makeBooking,
  makeClient,
  makeInvoice,
  payment,
  pesos,
  TOUR,
  trialBalance,
} from '#tests/support/sales.ts';

const app = useApp();

test('a payment lowers the balance everywhere, and the last one settles the invoice', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);

  const first = await api.payments.record.mutate(payment(invoice, pesos(40_000)));
  expect(first).toMatchObject({
    number: 'PAY-27-0001',
    status: 'verified',
    date: '2027-03-01',
    unallocated: 0,
  });
  expect(await api.invoices.get.query(invoice)).toMatchObject({
    status: 'sent',
    partlyPaid: true,
    balance: pesos(60_000),
  });
  expect(await api.bookings.get.query({ id: invoice.bookingId })).toMatchObject({ balance: pesos(60_000) });
  expect((await api.clientOverview.summary.query(invoice)).money).toMatchObject({
    lifetimeValue: pesos(40_000),
    balance: pesos(60_000),
    credit: 0,
  });

  await api.payments.record.mutate(payment(invoice, pesos(60_000), { method: 'gcash' }));
  expect(await api.invoices.get.query(invoice)).toMatchObject({
    status: 'paid',
    partlyPaid: false,
    balance: 0,
  });
  expect(await trialBalance(app)).toEqual({
    cash: pesos(100_000),
    supplier_payable: -pesos(88_000),
    commission: -pesos(12_000),
  });
  const cash = await app.db.journalLine.findMany({
    where: { account: 'cash' },
    include: { cashAccount: true },
    orderBy: { id: 'asc' },
  });
  expect(cash.map((line) => line.cashAccount?.name)).toEqual(['Cash on hand', 'GCash']);
});

test('what is not allocated is the client’s credit', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const paid = await api.payments.record.mutate({
    ...payment(invoice, pesos(100_000)),
    amount: pesos(100_500),
  });

  expect(paid.unallocated).toBe(pesos(500));
  expect((await api.clientOverview.summary.query(invoice)).money).toMatchObject({
    balance: 0,
    credit: pesos(500),
  });
});

describe('a repeated request', () => {
  test('makes one payment, even when the repeats arrive together', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api);
    const request = payment(invoice, pesos(100_000));

    const answers = await Promise.all(Array.from({ length: 6 }, () => api.payments.record.mutate(request)));

    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await api.payments.list.query()).total).toBe(1);
    expect((await trialBalance(app)).cash).toBe(pesos(100_000));
  });

  test('with other details is a conflict', async () => {
    const { api } = await app.as('manager');
    const request = payment(await makeInvoice(api), pesos(100));
    await api.payments.record.mutate(request);

    expect(await refusal(api.payments.record.mutate({ ...request, method: 'maya' }))).toMatchObject({
      reason: 'IDEMPOTENCY_CONFLICT',
      httpStatus: 409,
      message: expect.stringContaining('PAY-27-0001'),
    });
  });
});

test('payments that race never overpay an invoice, and leave no gap in the numbers', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);

  await Promise.allSettled(
    Array.from({ length: 8 }, () => api.payments.record.mutate(payment(invoice, pesos(30_000)))),
  );

  const { items } = await api.payments.list.query();
  expect(items.map(({ number }) => number).sort()).toEqual(['PAY-27-0001', 'PAY-27-0002', 'PAY-27-0003']);
  expect((await api.invoices.get.query(invoice)).balance).toBe(pesos(10_000));
});

test('a bad payment is refused with its reason, and changes nothing', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api);
  const other = await makeClient(api, 'Lito Abad');
  const draft = await api.invoices.createFromBooking.mutate({
    bookingId: (await makeBooking(api)).id,
    dueDate: DUE_DATE,
  });
  const books = await trialBalance(app);
  const refuse = (input: ReturnType<typeof payment>) => refusal(api.payments.record.mutate(input));

  expect((await refuse(payment(invoice, 0))).fields.amount).toBe('Enter more than zero');
  expect((await refuse(payment(invoice, -5))).fields.amount).toBeDefined();
  expect((await refuse(payment(invoice, 10.5))).fields.amount).toContain('whole minor units');
  expect((await refuse(payment(invoice, 1e15))).fields.amount).toContain('10,000,000,000.00');
  expect((await refuse(payment(invoice, pesos(100_000) + 1))).fields['allocations.0.amount']).toContain(
    'only ₱100,000.00 left',
  );
  expect((await refuse({ ...payment(invoice, pesos(500)), amount: pesos(499) })).reason).toBe(
    'ABOVE_PAYMENT',
  );
  expect((await refuse(payment(invoice, 1, { clientId: other.id }))).reason).toBe('OTHER_CLIENTS_INVOICE');
  expect((await refuse(payment(draft, 1))).message).toContain('is a draft');
  expect((await refuse(payment({ ...invoice, id: other.id }, 1))).reason).toBe('NOT_FOUND');
  expect((await refuse(payment(invoice, 1, { currency: 'EUR' }))).reason).toBe('MISSING_RATE');

  expect(await app.db.payment.count()).toBe(0);
  expect(await trialBalance(app)).toEqual(books);
});

test('a group tour of ₱50,000,000 is an ordinary amount', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, { lines: [{ ...TOUR, quantity: '1000' }] });
  await api.payments.record.mutate(payment(invoice, pesos(50_000_000)));
  expect(await api.invoices.get.query(invoice)).toMatchObject({ total: 5_000_000_000, status: 'paid' });
});

describe('in a foreign currency', () => {
  const dollars = (unitPrice: number, exchangeRate = '58.20') => ({
    currency: 'USD' as const,
    exchangeRate,
    lines: [{ description: 'Cruise', quantity: '1', unitPrice }],
  });

  test('pesos paid at a later rate settle it, and the gain is an exchange difference', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api, dollars(400_000));
    await api.payments.record.mutate(
      payment(invoice, 400_000, { amount: pesos(236_000), currency: 'PHP', exchangeRate: '59.00' }),
    );

    expect((await api.invoices.get.query(invoice)).balance).toBe(0);
    expect(await trialBalance(app)).toEqual({
      cash: pesos(236_000),
      commission: -pesos(232_800),
      exchange_difference: -pesos(3_200),
    });
  });

  test('the payment that settles it takes the remaining centavos', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api, dollars(3, '58.50'));
    for (let cent = 0; cent < 3; cent++) await api.payments.record.mutate(payment(invoice, 1));

    const allocations = await app.db.allocation.findMany({ orderBy: { id: 'asc' } });
    expect(allocations.map(({ baseAmount }) => Number(baseAmount))).toEqual([59, 59, 58]);
    expect((await trialBalance(app)).receivable).toBeUndefined();
  });

  test('it takes the table’s rate for its own day', async () => {
    const { api } = await app.as('manager');
    const invoice = await makeInvoice(api, dollars(10_000));
    await app.db.exchangeRate.createMany({
      data: [
        { currency: 'USD', day: new Date('2027-02-20'), rate: '57' },
        { currency: 'USD', day: new Date('2027-02-28'), rate: '60' },
      ],
    });
    const paid = await api.payments.record.mutate(payment(invoice, 10_000, { date: '2027-02-25' }));

    expect(paid).toMatchObject({ currency: 'USD', exchangeRate: '57', baseAmount: pesos(5_700) });
    expect((await trialBalance(app)).exchange_difference).toBe(pesos(120));
  });
});

test('money drawn in any parts takes all of its centavos, and never more', () => {
  const parts = fc.array(fc.integer({ min: 1, max: 5_000_000_000 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(
      parts,
      fc.maxSafeNat().map((n) => n % 1e13),
      (amounts, base) => {
        const purse = { amount: sum(amounts), base };
        const drawn = amounts.map((amount) => draw(purse, amount).base);
        expect(Math.min(...drawn)).toBeGreaterThanOrEqual(0);
        expect([sum(drawn), purse]).toEqual([base, { amount: 0, base: 0 }]);
      },
    ),
    { seed: 6 },
  );
});
