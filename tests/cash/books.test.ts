import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#shared/currency.ts';
import { addDays } from '#shared/days.ts';
import { receiptPath } from '#shared/features/cash.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeInvoice, makeQuote, payment, pesos, trialBalance } from '#tests/support/sales.ts';

const app = useApp();

const [DRAWER, BANK, GCASH] = [1, 2, 3].map((n) => `00000000-0000-7000-8000-00000000000${n}`);
const keyed = (input) => ({ idempotencyKey: randomUUID(), ...input });
const reasonOf = async (call) => (await refusal(call)).reason;
const balanceOf = async (api: Api, id) => (await api.cashAccounts.get.query({ id })).balance;
const spend = (api: Api, amount, more = {}) =>
  api.vouchers.recordExpense.mutate(
    keyed({ cashAccountId: BANK, category: 'rent', payee: 'Ayala Lofts', amount, ...more }),
  );
const move = (api: Api, amount, more = {}) =>
  api.vouchers.transfer.mutate(keyed({ fromAccountId: BANK, toAccountId: DRAWER, amount, ...more }));
const post = (api: Api, lines, more = {}) =>
  api.vouchers.postManual.mutate(keyed({ description: 'Capital', lines, ...more }));
const capital = (amount) => [
  { account: BANK, debit: amount },
  { account: 'owner_equity', credit: amount },
];

test('each method lands in one account, and only an empty, idle account retires', async () => {
  const { api } = await app.as('manager');
  const { create, update, retire, restore, list } = api.cashAccounts;
  const bpi = await create.mutate({ name: 'BPI', methods: ['gcash'] });
  const paid = await api.payments.record.mutate(payment(await makeInvoice(api), 500, { method: 'gcash' }));
  expect(await balanceOf(api, bpi.id)).toBe(500);
  expect((await api.cashAccounts.movements.query({ id: bpi.id })).items).toMatchObject([
    { number: paid.number, detail: 'María Muñoz', link: `/payments/${paid.id}`, amount: 500, balance: 500 },
  ]);

  expect(await reasonOf(create.mutate({ name: 'bpi' }))).toBe('ACCOUNT_NAME_TAKEN');
  expect(await reasonOf(update.mutate({ ...bpi, methods: [] }))).toBe('METHOD_NEEDS_ACCOUNT');
  expect(await reasonOf(update.mutate({ id: GCASH, version: 1, name: 'Old' }))).toBe('STALE_VERSION');
  expect(await update.mutate({ id: bpi.id, version: 1, name: 'BPI Makati' })).toMatchObject({
    name: 'BPI Makati',
    methods: ['gcash'],
  });
  expect((await refusal(retire.mutate({ id: bpi.id }))).message).toContain('₱5.00');
  expect((await refusal(retire.mutate({ id: DRAWER }))).message).toContain('give Cash to another account');

  await retire.mutate({ id: GCASH });
  expect((await list.query()).map(({ name }) => name)).toEqual([
    'Cash on hand',
    'Bank',
    'Maya',
    'BPI Makati',
  ]);
  expect(await reasonOf(move(api, 100, { toAccountId: GCASH }))).toBe('ACCOUNT_RETIRED');
  await restore.mutate({ id: GCASH });
  await move(api, 100, { toAccountId: GCASH });
  expect(await balanceOf(api, GCASH)).toBe(100);
});

test('a transfer sent twice moves once, pays its fee from the source, and voids once', async () => {
  const { api } = await app.as('accountant');
  const same = { idempotencyKey: 'once', fee: pesos(15) };
  const [first, second] = await Promise.all([move(api, pesos(1000), same), move(api, pesos(1000), same)]);
  expect(second).toEqual(first);
  expect(await reasonOf(move(api, pesos(999), same))).toBe('IDEMPOTENCY_CONFLICT');
  for (const bad of [
    { toAccountId: BANK },
    { amount: 0 },
    { fee: -1 },
    { amount: 1e13 },
    { date: '2027-03-02' },
  ])
    expect(await reasonOf(move(api, 100, bad))).toBe('INVALID_INPUT');
  expect(await reasonOf(move(api, 100, { toAccountId: randomUUID() }))).toBe('NOT_FOUND');
  expect([await balanceOf(api, BANK), await balanceOf(api, DRAWER)]).toEqual([-pesos(1015), pesos(1000)]);
  expect(await trialBalance(app)).toEqual({ cash: -pesos(15), fees: pesos(15) });

  const voids = await Promise.allSettled(
    [1, 2].map(() => api.vouchers.void.mutate({ id: first.id, reason: 'Typo' })),
  );
  expect(voids.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await trialBalance(app)).toEqual({});
});

test('expenses total without the void ones, and keep a receipt that is a PDF or a photo', async () => {
  const { api, request } = await app.as('accountant');
  const rent = await spend(api, pesos(25_000));
  const wrong = await spend(api, pesos(9));
  await spend(api, pesos(3000), { category: 'utilities', payee: 'Meralco' });
  await api.vouchers.void.mutate({ id: wrong.id, reason: 'Typo' });
  const list = (filter) => api.vouchers.list.query({ kind: 'expense', ...filter });
  expect(await list({ limit: 1 })).toMatchObject({ total: 3, amount: pesos(28_000) });
  expect(await list({ category: 'rent' })).toMatchObject({ total: 2, amount: pesos(25_000) });
  expect(await list({ search: 'meral' })).toMatchObject({ total: 1, amount: pesos(3000) });
  expect(await trialBalance(app)).toEqual({ cash: -pesos(28_000), expense: pesos(28_000) });

  const url = receiptPath(rent.id);
  const upload = async (text) =>
    (
      await request({
        method: 'POST',
        url,
        headers: { 'content-type': 'application/octet-stream' },
        payload: Buffer.from(text),
      })
    ).statusCode;
  expect((await request({ url })).statusCode).toBe(404);
  expect([await upload('%PDF-1.4 first'), await upload('%PDF-1.4 second'), await upload('notes')]).toEqual([
    200, 200, 400,
  ]);
  expect((await request({ url })).body).toBe('%PDF-1.4 second');
  expect(await app.db.storedFile.count()).toBe(1);
});

test('a manual entry must balance, and cannot touch an account that follows its own records', async () => {
  const { api } = await app.as('accountant');
  const [debit, credit] = capital(100);
  expect((await refusal(post(api, [debit, { ...credit, credit: 99 }]))).message).toContain(
    'Debits of ₱1.00 must equal credits of ₱0.99',
  );
  expect(
    await reasonOf(
      post(api, [
        { ...debit, credit: 5 },
        { ...credit, debit: 5 },
      ]),
    ),
  ).toBe('INVALID_INPUT');
  for (const account of [
    'receivable',
    'client_credit',
    'supplier_payable',
    'due_from_suppliers',
    'commission',
    'exchange_difference',
    'tax_withheld',
    'tax_paid',
    'direct_sales',
    'cash',
  ])
    expect((await refusal(post(api, [debit, { ...credit, account }]))).message).toContain(
      'their own records',
    );

  const entry = await post(api, capital(pesos(50_000_000)));
  expect(await trialBalance(app)).toEqual({ cash: pesos(50_000_000), owner_equity: -pesos(50_000_000) });
  await api.vouchers.void.mutate({ id: entry.id, reason: 'Wrong year' });
  expect(await trialBalance(app)).toEqual({});
});

test('the running balance is right on every page, in whatever order things were entered', async () => {
  const { api } = await app.as('accountant');
  const step = fc.record({
    act: fc.nat(2),
    amount: fc.integer({ min: 1, max: 1e9 }),
    back: fc.nat(4),
    undo: fc.boolean(),
  });
  const expected = [];
  for (const { act, amount, back, undo } of fc.sample(step, { seed: 6, numRuns: 14 })) {
    const date = addDays('2027-03-01', -back);
    const voucher = await [
      () => spend(api, amount, { date }),
      () => move(api, amount, { date, fee: 7 }),
      () => post(api, capital(amount), { date }),
    ][act]();
    const change = [-amount, -amount - 7, amount][act];
    expected.push({ day: date, amount: change });
    if (!undo) continue;
    await api.vouchers.void.mutate({ id: voucher.id, reason: 'Mistake' });
    expected.push({ day: date, amount: 0 - change });
  }
  const rows = [];
  let cursor;
  do {
    const page = await api.cashAccounts.movements.query({ id: BANK, limit: 4, cursor });
    rows.unshift(...page.items.toReversed());
    cursor = page.nextCursor;
  } while (cursor);

  const inOrder = expected.toSorted((a, b) => a.day.localeCompare(b.day));
  expect(rows).toMatchObject(
    inOrder.map((row, index) => ({
      ...row,
      balance: sum(inOrder.slice(0, index + 1).map(({ amount }) => amount)),
    })),
  );
  expect(rows.at(-1).balance).toBe(await balanceOf(api, BANK));
});

test('a rate holds from its day, and changing the table moves no document', async () => {
  const { api } = await app.as('manager');
  const agent = await app.as('staff');
  const dollars = {
    currency: 'USD',
    lines: [{ description: 'Cruise', quantity: '1', unitPrice: 125_000 }],
  } as const;
  expect(await agent.api.rates.on.query({ currency: 'USD' })).toBeNull();
  expect(await reasonOf(makeQuote(api, dollars))).toBe('MISSING_RATE');
  for (const rates of [{}, { PHP: '1' }, { USD: '0' }, { USD: '58,2' }])
    expect(await reasonOf(api.rates.set.mutate({ day: '2027-02-01', rates }))).toBe('INVALID_INPUT');

  await api.rates.set.mutate({ day: '2027-02-01', rates: { USD: '58.20', JPY: '0.385' } });
  await api.rates.set.mutate({ day: '2027-03-02', rates: { USD: '61' } });
  expect(await agent.api.rates.on.query({ currency: 'USD' })).toEqual({ day: '2027-02-01', rate: '58.2' });
  const { id } = await makeInvoice(api, dollars);
  const before = [await api.invoices.get.query({ id }), await trialBalance(app)];
  expect(before[1].receivable).toBe(pesos(72_750));

  await api.rates.set.mutate({ day: '2027-02-01', rates: { USD: '60' } });
  expect((await api.rates.list.query())[0]).toMatchObject({ currency: 'USD', present: { rate: '60' } });
  await api.rates.remove.mutate({ currency: 'USD', day: '2027-02-01' });
  expect((await api.rates.history.query({ currency: 'USD' })).items).toEqual([
    { day: '2027-03-02', rate: '61' },
  ]);
  expect([await api.invoices.get.query({ id }), await trialBalance(app)]).toEqual(before);
});

test('the checklist blocks on an unverified payment, and wants a note for anything else', async () => {
  const manager = await app.as('manager');
  const invoice = await makeInvoice(manager.api, {
    lines: [{ description: 'Visa help', quantity: '1', unitPrice: 900 }],
  });
  const unbilled = await makeBooking(manager.api);
  const cheque = await manager.api.payments.record.mutate(payment(invoice, 900, { date: '2027-03-31' }));
  const month = '2027-03-01';
  expect(await reasonOf(manager.api.closing.close.mutate({ month }))).toBe('MONTH_NOT_ENDED');

  await app.travelTo('2027-03-31T16:00:00Z');
  const { api } = await app.as('accountant');
  expect(await api.closing.checklist.query({ month })).toMatchObject({
    unverifiedPayments: { count: 1, records: [{ link: `/payments/${cheque.id}` }] },
    uninvoicedBookings: { count: 1, records: [{ link: `/bookings/${unbilled.id}` }] },
    missingCosts: { count: 1, records: [{ link: `/invoices/${invoice.id}` }] },
  });
  const close = (more) => api.closing.close.mutate({ month, ...more });
  expect(await reasonOf(close({ note: 'Please' }))).toBe('MONTH_HAS_UNVERIFIED');
  await api.payments.verify.mutate({ id: cheque.id });
  expect(await reasonOf(close({ note: 'Please' }))).toBe('MONTH_NEEDS_STATEMENT');
  const statements = [{ cashAccountId: DRAWER, balance: 800 }];
  expect((await refusal(close({ statements, note: ' ' }))).message).toContain(
    '1 uninvoiced booking, 1 invoice with a missing cost, Cash on hand ₱1.00 off its statement',
  );
  await close({ statements, note: 'A peso short' });
  expect((await api.closing.checklist.query({ month })).accounts).toMatchObject([
    { balance: 900, statement: 800 },
  ]);
});

test('months close in order and then never move, until an admin reopens the latest', async () => {
  const { api } = await app.as('admin');
  const [november, january] = ['2026-11-01', '2027-01-01'];
  const rent = await spend(api, 100, { date: '2026-11-30' });
  await spend(api, 20, { date: january });
  const close = (month, balance) =>
    api.closing.close.mutate({ month, statements: [{ cashAccountId: BANK, balance }] });
  const reopen = (month) => api.closing.reopen.mutate({ month, reason: 'A late bill' });
  expect((await refusal(close(january, -120))).message).toContain('Close November 2026 first');
  await close(november, -100);
  expect(await api.closing.status.query()).toMatchObject({ next: january, latestClosed: november });
  await close(january, -120);
  expect(await reasonOf(close(january, -120))).toBe('WRONG_STATE');

  const upToJanuary = () => api.cashAccounts.movements.query({ id: BANK, to: '2027-01-31' });
  const frozen = await upToJanuary();
  await api.vouchers.void.mutate({ id: rent.id, reason: 'Not ours' });
  for (const date of ['2026-06-15', '2026-12-15', '2027-01-31'])
    expect(await spend(api, 1, { date })).toMatchObject({ date, postedOn: '2027-02-01' });
  expect(await upToJanuary()).toEqual(frozen);

  expect((await refusal(reopen(november))).message).toContain('Reopen January 2027 first');
  await reopen(january);
  expect(await reasonOf(reopen(january))).toBe('WRONG_STATE');
  expect((await spend(api, 1, { date: '2027-01-31' })).postedOn).toBe('2027-01-31');
  expect(await api.closing.history.query({ month: january })).toMatchObject([
    { reopened: true, reason: 'A late bill' },
    { reopened: false },
  ]);
});
