import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import {
  DUE_DATE as dueDate,
  makeBooking,
  makeInvoice,
  payment,
  pesos,
  trialBalance,
} from '#tests/support/sales.ts';

const app = useApp();

test('an agent bills her own booking, and her payment counts once it is verified', async () => {
  const agent = await app.as('staff');
  const accountant = await app.as('accountant');
  const invoice = await makeInvoice(agent.api);

  const handedIn = await agent.api.payments.record.mutate(payment(invoice, pesos(40_000)));
  expect(handedIn.status).toBe('awaiting_verification');
  expect((await agent.api.invoices.get.query(invoice)).balance).toBe(pesos(100_000));
  expect((await trialBalance(app)).cash).toBeUndefined();

  const outcomes = await Promise.allSettled(
    [1, 2].map(() => accountant.api.payments.verify.mutate(handedIn)),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await agent.api.payments.ofBooking.query(invoice)).toMatchObject([{ status: 'verified' }]);
  expect((await agent.api.invoices.get.query(invoice)).balance).toBe(pesos(60_000));
});

test('another agent sees the booking’s balance and nothing else of its money', async () => {
  const manager = await app.as('manager');
  const { api } = await app.as('staff');
  const invoice = await makeInvoice(manager.api);
  const paid = await manager.api.payments.record.mutate(payment(invoice, pesos(40_000)));
  const unbilled = await makeBooking(manager.api);

  expect(await api.bookings.get.query({ id: invoice.bookingId })).toMatchObject({
    balance: pesos(60_000),
    abilities: { seeBilling: false, invoice: false, collect: false },
  });
  expect([await api.invoices.ofBooking.query(invoice), await api.payments.ofBooking.query(invoice)]).toEqual([
    [],
    [],
  ]);
  const attempts = [
    api.invoices.get.query(invoice),
    api.invoices.issue.mutate(invoice),
    api.payments.get.query(paid),
    api.invoices.createFromBooking.mutate({ bookingId: unbilled.id, dueDate }),
    api.payments.record.mutate(payment(invoice, 1)),
    api.payments.record.mutate(payment(invoice, 1, { allocations: [] })),
  ];
  expect((await Promise.all(attempts.map(refusal))).map(({ httpStatus }) => httpStatus)).toEqual([
    404, 404, 404, 403, 403, 403,
  ]);
});

test('if the invoice was paid meanwhile, a verified payment takes what is left and the rest is credit', async () => {
  const agent = await app.as('staff');
  const { api } = await app.as('accountant');
  const invoice = await makeInvoice(agent.api);
  const handedIn = await agent.api.payments.record.mutate(payment(invoice, pesos(50_000)));
  await api.payments.record.mutate(payment(invoice, pesos(80_000)));

  await api.payments.verify.mutate(handedIn);

  expect((await api.invoices.get.query(invoice)).status).toBe('paid');
  expect((await api.payments.get.query(handedIn)).unallocated).toBe(pesos(30_000));
  expect((await trialBalance(app)).client_credit).toBe(-pesos(30_000));
});

test('a rejected payment settles nothing, and stays rejected', async () => {
  const agent = await app.as('staff');
  const { api } = await app.as('accountant');
  const invoice = await makeInvoice(agent.api);
  const { id } = await agent.api.payments.record.mutate(payment(invoice, pesos(500)));

  await api.payments.reject.mutate({ id, reason: 'Not on the statement' });

  expect((await refusal(api.payments.verify.mutate({ id }))).message).toContain('is rejected');
  expect(await api.invoices.get.query(invoice)).toMatchObject({ balance: pesos(100_000), payments: [] });
});

test('a post-dated cheque waits unverified until its day', async () => {
  const { api } = await app.as('manager');
  const cheque = await api.payments.record.mutate(
    payment(await makeInvoice(api), pesos(500), { method: 'cheque', date: '2027-03-10' }),
  );
  expect((await refusal(api.payments.verify.mutate(cheque))).message).toContain('Mar 10, 2027');
  expect((await api.payments.get.query(cheque)).status).toBe('awaiting_verification');

  await app.travelTo('2027-03-09T16:00:00Z');
  await api.payments.verify.mutate(cheque);
  expect((await trialBalance(app)).cash).toBe(pesos(500));
});

test('one payment over two invoices, then voided, leaves both owing in full', async () => {
  const { api } = await app.as('manager');
  const line = (whole: number) => [{ description: 'Visa', quantity: '1', unitPrice: pesos(whole) }];
  const first = await makeInvoice(api, { lines: line(10_000) });
  const draft = await api.invoices.create.mutate({
    lines: line(8_000),
    clientId: first.clientId,
    plan: [
      { kind: 'fixed', amount: pesos(3_000), dueDate: '2027-03-10' },
      { kind: 'equal', dueDate },
    ],
  });
  const second = await api.invoices.issue.mutate({ id: draft.id });
  expect(second.instalments).toHaveLength(2);
  const books = await trialBalance(app);
  const allocations = [
    { invoiceId: first.id, amount: pesos(10_000) },
    { invoiceId: second.id, amount: pesos(5_000) },
  ];
  const { id } = await api.payments.record.mutate(payment(first, pesos(15_000), { allocations }));

  await api.payments.void.mutate({ id, reason: 'Entered twice' });

  for (const invoice of [first, second]) {
    expect(await api.invoices.get.query(invoice)).toMatchObject({
      status: 'sent',
      balance: invoice.total,
      instalments: invoice.instalments,
      dueDate,
    });
  }
  expect(await trialBalance(app)).toEqual(books);
  expect((await refusal(api.payments.void.mutate({ id, reason: 'Again' }))).message).toContain(
    'already void',
  );
});
