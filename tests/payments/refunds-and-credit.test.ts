import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { sum } from '#shared/currency.ts';
import { paymentFilePath, paymentFilesPath, receiptPath } from '#shared/features/payments.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE as dueDate,
  makeBooking,
  makeClient,
  makeInvoice,
  payment,
  pesos,
  trialBalance,
} from '#tests/support/sales.ts';

const smtp = await startSmtp();
afterAll(() => smtp.close());
const app = useApp(smtp.settings);

const reason = 'The client asked';
const priced = (whole: number) => [{ description: 'Island hopping', quantity: '1', unitPrice: pesos(whole) }];
const DOLLARS = { currency: 'USD', exchangeRate: '58.20', lines: priced(4_000) } as const;
const balanceOf = async (api: Api, { id }: { id: string }) => (await api.invoices.get.query({ id })).balance;
const wins = (outcomes: PromiseSettledResult<unknown>[]) =>
  outcomes.filter(({ status }) => status === 'fulfilled').length;

const refund = (api: Api, { id }: { id: string }, amount: number, more = {}) =>
  api.payments.refund.mutate({ paymentId: id, amount, reason, idempotencyKey: randomUUID(), ...more });
const applyCredit = (api: Api, { id }: { id: string }, amount: number, idempotencyKey = randomUUID()) =>
  api.payments.applyCredit.mutate({ invoiceId: id, amount, idempotencyKey });
const deposit = (api: Api, booking: { id: string; clientId: string }, amount: number, more = {}) =>
  api.payments.record.mutate(payment(booking, amount, { allocations: [], bookingId: booking.id, ...more }));

async function issue(api: Api, bookingId: string) {
  const { id } = await api.invoices.createFromBooking.mutate({ bookingId, dueDate });
  return api.invoices.issue.mutate({ id });
}

/** The journal says of each invoice, of credit and of deposits what their own rows say. */
async function expectBooksToAgree() {
  const lines = await app.db.journalLine.findMany();
  const total = (keep: (line: (typeof lines)[number]) => unknown) =>
    sum(lines.filter(keep).map(({ amount }) => Number(amount)));
  for (const { id, baseBalance } of await app.db.invoice.findMany({ where: { status: { not: 'draft' } } })) {
    expect(total((line) => line.account === 'receivable' && line.invoiceId === id)).toBe(Number(baseBalance));
  }
  const { _sum } = await app.db.payment.aggregate({ _sum: { baseCredit: true, baseDeposit: true } });
  expect(0 - total((line) => line.account === 'client_credit' && !line.saleId)).toBe(Number(_sum.baseCredit));
  expect(0 - total((line) => line.account === 'client_credit' && line.saleId)).toBe(Number(_sum.baseDeposit));
}

test('a refund reopens the balance everywhere, stops at what was paid, and blocks the void', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, { lines: priced(50_000) });
  const paid = await api.payments.record.mutate(payment(invoice, pesos(20_000)));
  const once = { idempotencyKey: 'once' };
  const made = await refund(api, paid, pesos(5_000), once);
  expect(await refund(api, paid, pesos(5_000), once)).toEqual(made);
  expect((await refusal(refund(api, paid, pesos(1), once))).reason).toBe('IDEMPOTENCY_CONFLICT');

  expect(await refusal(refund(api, paid, pesos(15_000.01)))).toMatchObject({
    reason: 'ABOVE_REFUNDABLE',
    message: expect.stringContaining('₱15,000.00'),
  });
  for (const bad of [{ amount: 0 }, { amount: -1 }, { date: '2027-03-02' }, { date: '2027-02-28' }]) {
    expect((await refusal(refund(api, paid, 100, bad))).reason).toBe('INVALID_INPUT');
  }
  expect((await refusal(api.payments.void.mutate({ id: paid.id, reason }))).reason).toBe(
    'PAYMENT_HAS_REFUND',
  );

  expect(await api.invoices.get.query(invoice)).toMatchObject({
    balance: pesos(35_000),
    payments: [{ amount: pesos(15_000) }],
  });
  expect((await api.bookings.get.query({ id: invoice.bookingId })).balance).toBe(pesos(35_000));
  expect((await api.clientOverview.summary.query(invoice)).money).toMatchObject({
    lifetimeValue: pesos(15_000),
    balance: pesos(35_000),
  });
  expect(await trialBalance(app)).toMatchObject({ cash: pesos(15_000), receivable: pesos(35_000) });

  await api.payments.voidRefund.mutate({ id: made.id, reason });
  expect((await refusal(api.payments.voidRefund.mutate({ id: made.id, reason }))).reason).toBe('WRONG_STATE');
  expect(await balanceOf(api, invoice)).toBe(pesos(30_000));
  await api.payments.void.mutate({ id: paid.id, reason });
  expect(await trialBalance(app)).toEqual({ receivable: pesos(50_000), commission: -pesos(50_000) });
  const events = await app.db.event.findMany({ where: { recordType: 'refund' }, orderBy: { id: 'asc' } });
  expect(events).toMatchObject(
    ['refund.made', 'refund.voided'].map((type) => ({ type, data: { paymentId: paid.id } })),
  );
});

test('a refund with a credit note leaves the balance alone, and voiding it leaves credit', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, { lines: [...priced(30_000), ...priced(20_000)] });
  const paid = await api.payments.record.mutate(payment(invoice, pesos(50_000)));
  const made = await refund(api, paid, pesos(5_000.01), { creditNote: true });
  expect(await api.invoices.get.query(invoice)).toMatchObject({ status: 'paid', balance: 0 });
  expect(await trialBalance(app)).toEqual({ cash: pesos(44_999.99), commission: -pesos(44_999.99) });

  await api.payments.voidRefund.mutate({ id: made.id, reason });
  expect((await api.payments.get.query(paid)).credit).toBe(pesos(5_000.01));
  await expectBooksToAgree();
  await api.payments.void.mutate({ id: paid.id, reason });
  expect(await balanceOf(api, invoice)).toBe(pesos(44_999.99));
  await expectBooksToAgree();
});

test('dollars paid in pesos at a higher rate make a gain, which goes back with the money', async () => {
  const { api } = await app.as('manager');
  const invoice = await makeInvoice(api, DOLLARS);
  const paid = await api.payments.record.mutate({
    ...payment(invoice, 400_000),
    amount: pesos(236_000),
    currency: 'PHP',
    exchangeRate: '59.00',
  });
  expect([paid.credit, await balanceOf(api, invoice)]).toEqual([0, 0]);
  expect(await trialBalance(app)).toEqual({
    cash: pesos(236_000),
    commission: -pesos(232_800),
    exchange_difference: -pesos(3_200),
  });
  expect(await app.db.journalLine.findMany({ where: { account: 'exchange_difference' } })).toMatchObject([
    { saleId: invoice.bookingId },
  ]);

  await refund(api, paid, pesos(59_000));
  expect(await balanceOf(api, invoice)).toBe(100_000);
  expect((await trialBalance(app)).exchange_difference).toBe(-pesos(2_400));
  await api.invoices.void.mutate({ id: invoice.id, reason });
  expect(await trialBalance(app)).toEqual({ cash: pesos(177_000), client_credit: -pesos(177_000) });
  await expectBooksToAgree();

  const noRate = payment(invoice, 100, { allocations: [], currency: 'EUR' });
  expect((await refusal(api.payments.record.mutate(noRate))).reason).toBe('MISSING_RATE');
});

test('a deposit lowers the booking’s balance and is applied at issue; any excess is credit', async () => {
  const agent = await app.as('staff');
  const other = await app.as('staff');
  const { api } = await app.as('accountant');
  const booking = await makeBooking(agent.api);
  const balance = async () => (await agent.api.bookings.get.query(booking)).balance;
  expect((await refusal(deposit(other.api, booking, 100))).reason).toBe('NOT_BOOKING_OWNER');
  const stranger = { clientId: (await makeClient(agent.api, 'Dalisay Uy')).id };
  expect((await refusal(deposit(api, booking, 100, stranger))).reason).toBe('OTHER_CLIENTS_BOOKING');

  const first = await deposit(agent.api, booking, pesos(30_000));
  const late = await deposit(agent.api, booking, pesos(80_000));
  expect(await balance()).toBe(pesos(100_000));
  await api.payments.verify.mutate(first);
  await refund(api, first, pesos(5_000));
  expect(await balance()).toBe(pesos(75_000));
  await expectBooksToAgree();

  const invoice = await issue(agent.api, booking.id);
  expect([invoice.balance, await balance()]).toEqual([pesos(75_000), pesos(75_000)]);
  await api.payments.verify.mutate(late);
  expect(await api.payments.get.query(late)).toMatchObject({ deposit: 0, credit: pesos(5_000) });
  expect([await balanceOf(api, invoice), await balance()]).toEqual([0, 0]);
  await api.payments.void.mutate({ id: late.id, reason });
  expect(await balance()).toBe(pesos(75_000));
  await expectBooksToAgree();
});

test('a peso deposit on a dollar booking keeps the rate of its day', async () => {
  const { api } = await app.as('manager');
  const booking = await makeBooking(api, DOLLARS);
  await deposit(api, booking, pesos(10_000), { currency: 'PHP', exchangeRate: '59' });
  expect((await api.bookings.get.query(booking)).balance).toBe(400_000 - 16_949);
  expect((await issue(api, booking.id)).balance).toBe(400_000 - 16_949);
  expect((await trialBalance(app)).client_credit).toBeUndefined();
  await expectBooksToAgree();
});

test('credit is applied once however often it is asked, and a void takes back what it paid', async () => {
  const { api } = await app.as('manager');
  const first = await makeInvoice(api, { lines: priced(1_000) });
  const second = await makeInvoice(api, { clientId: first.clientId, lines: priced(5_000) });
  const paid = await api.payments.record.mutate({ ...payment(first, pesos(1_000)), amount: pesos(4_000) });
  expect(await api.payments.creditFor.query({ invoiceId: second.id })).toBe(pesos(3_000));
  expect((await refusal(applyCredit(api, second, pesos(3_000.01)))).reason).toBe('ABOVE_CREDIT');

  const key = randomUUID();
  await Promise.all([1, 2].map(() => applyCredit(api, second, pesos(1_200), key)));
  expect(await balanceOf(api, second)).toBe(pesos(3_800));
  expect((await api.payments.list.query({ show: 'credit' })).items).toMatchObject([{ credit: pesos(1_800) }]);
  await expectBooksToAgree();

  await api.payments.void.mutate({ id: paid.id, reason });
  expect(await trialBalance(app)).toEqual({ receivable: pesos(6_000), commission: -pesos(6_000) });
  await expectBooksToAgree();
});

test('payments, uses of credit and refunds at the same moment never overpay or over-refund', async () => {
  const { api } = await app.as('manager');
  const first = await makeInvoice(api, { lines: priced(1_000) });
  const second = await makeInvoice(api, { clientId: first.clientId, lines: priced(1_000) });
  const spare = await api.payments.record.mutate(payment(first, pesos(2_000), { allocations: [] }));
  const third = pesos(300);

  const paying = [first, second, first, second, first, second].flatMap((invoice) => [
    api.payments.record.mutate(payment(invoice, third)),
    applyCredit(api, invoice, third),
  ]);
  expect(wins(await Promise.allSettled(paying))).toBe(6);
  expect([await balanceOf(api, first), await balanceOf(api, second)]).toEqual([pesos(100), pesos(100)]);

  const refunding = Promise.allSettled([1, 2, 3, 4, 5].map(() => refund(api, spare, pesos(600))));
  const others = await Promise.allSettled([
    applyCredit(api, first, pesos(100)),
    api.invoices.void.mutate({ id: second.id, reason }),
  ]);
  const refunds = await refunding;
  expect(wins(refunds)).toBe(3);
  const refused = [...refunds, ...others].flatMap((each) =>
    each.status === 'rejected' ? [each.reason.data.reason] : [],
  );
  expect(refused.filter((code) => code !== 'ABOVE_CREDIT')).toEqual(['ABOVE_REFUNDABLE', 'ABOVE_REFUNDABLE']);
  expect((await api.payments.get.query(spare)).refunded).toBe(pesos(1_800));
  await expectBooksToAgree();
});

test('withheld tax settles like money, a fee comes off the cash, and papers and receipts follow the payment', async () => {
  const agent = await app.as('staff');
  const other = await app.as('staff');
  const { api } = await app.as('accountant');
  const invoice = await makeInvoice(agent.api);
  const account = (await api.cashAccounts.list.query()).find(({ methods }) => !methods.includes('cash'));
  const input = {
    ...payment(invoice, pesos(100_000)),
    amount: pesos(98_000),
    taxWithheld: pesos(2_000),
    reference: 'BPI-771',
    cashAccountId: account?.id,
  };
  expect((await refusal(api.payments.record.mutate({ ...input, fee: pesos(98_001) }))).fields).toHaveProperty(
    'fee',
  );
  const paid = await agent.api.payments.record.mutate({ ...input, fee: pesos(350) });
  const to = 'maria@example.com';
  expect((await refusal(agent.api.payments.sendReceipt.mutate({ id: paid.id, to }))).reason).toBe(
    'WRONG_STATE',
  );

  await api.payments.verify.mutate(paid);
  expect(paid).toMatchObject({ cashAccount: { id: account?.id }, sameReference: { isUsed: false } });
  expect(await balanceOf(api, invoice)).toBe(0);
  expect(await trialBalance(app)).toMatchObject({
    cash: pesos(97_650),
    fees: pesos(350),
    tax_withheld: pesos(2_000),
  });
  expect((await refusal(refund(api, paid, pesos(98_000.01)))).reason).toBe('ABOVE_REFUNDABLE');
  const reference = { reference: 'bpi-771' };
  expect((await api.payments.withReference.query(reference)).payments).toMatchObject([{ id: paid.id }]);
  expect(await other.api.payments.withReference.query(reference)).toEqual({ isUsed: true, payments: [] });

  const pdf = (await agent.request({ url: receiptPath(paid.id) })).rawPayload;
  const upload = (who: typeof agent, payload: Buffer) =>
    who.request({
      method: 'POST',
      url: `${paymentFilesPath(paid.id)}?kind=form_2307`,
      headers: { 'content-type': 'application/octet-stream' },
      payload,
    });
  const missing = async () => (await api.payments.list.query({ show: 'missing_2307' })).items.length;
  expect((await upload(agent, Buffer.from('just words'))).statusCode).toBe(400);
  expect((await upload(other, pdf)).statusCode).toBe(404);
  expect(await missing()).toBe(1);
  const { id } = (await upload(agent, pdf)).json();
  expect(await missing()).toBe(0);
  expect((await agent.request({ url: paymentFilePath(id) })).rawPayload.equals(pdf)).toBe(true);
  for (const url of [paymentFilePath(id), receiptPath(paid.id)])
    expect((await other.request({ url })).statusCode).toBe(404);
  expect((await refusal(agent.api.payments.detach.mutate({ id }))).reason).toBe('WRONG_STATE');
  await api.payments.detach.mutate({ id });
  expect(await missing()).toBe(1);

  expect((await refusal(other.api.payments.sendReceipt.mutate({ id: paid.id, to }))).reason).toBe(
    'NOT_FOUND',
  );
  await agent.api.payments.sendReceipt.mutate({ id: paid.id, to });
  await app.work();
  expect(smtp.inbox.filter(({ recipients }) => recipients.includes(to))).toMatchObject([
    { text: expect.stringContaining('₱98,000.00'), attachments: [{ filename: `${paid.number}.pdf` }] },
  ]);
});
