import fc from 'fast-check';
import { expect, test } from 'vitest';
import { credit, debit, postEntry } from '#server/features/books/journal.ts';
import { inTransaction } from '#server/platform/context.ts';
import { dateToDay } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import {
  DUE_DATE as dueDate,
  makeClient,
  makeInvoice,
  payment,
  pesos,
  trialBalance,
} from '#tests/support/sales.ts';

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

const RATES = { PHP: ['1', '1'], USD: ['58.2', '59.037'], JPY: ['0.385', '0.3791'] } as const;
const pick = fc.nat(1000);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('issue'),
      currency: fc.constantFrom('PHP', 'USD', 'JPY'),
      price: fc.integer({ min: 1, max: 9_999_999 }),
      cost: fc.nat(9_999_999),
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      act: fc.constant('pay'),
      pick,
      percent: fc.constantFrom(7, 33, 50, 100),
      surplus: fc.constantFrom(0, 0, 101),
    }),
  },
  { weight: 2, arbitrary: fc.record({ act: fc.constant('void payment'), pick }) },
  { weight: 1, arbitrary: fc.record({ act: fc.constant('void invoice'), pick }) },
);

test('after any run of issues, payments and voids, balances and books agree with a simple model', async () => {
  const { api } = await app.as('manager');

  const play = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), async (steps) => {
    const { id: clientId } = await makeClient(api);
    const invoices: {
      id: string;
      clientId: string;
      currency: keyof typeof RATES;
      balance: number;
      isVoid: boolean;
    }[] = [];
    const payments: { id: string; invoice: (typeof invoices)[number]; amount: number; centavos: number }[] =
      [];
    const choose = <Item>(items: Item[], n: number) => items[n % items.length];

    for (const next of steps) {
      if (next.act === 'issue') {
        const { currency, price, cost } = next;
        const lines = [{ description: 'Tour', quantity: '3', unitPrice: price, unitCost: cost }];
        const { id } = await api.invoices.create.mutate({
          clientId,
          dueDate,
          lines,
          currency,
          exchangeRate: RATES[currency][0],
        });
        await api.invoices.issue.mutate({ id });
        invoices.push({ id, clientId, currency, balance: 3 * price, isVoid: false });
      } else if (next.act === 'pay') {
        const invoice = choose(
          invoices.filter(({ balance }) => balance > 0),
          next.pick,
        );
        if (!invoice) continue;
        const amount = Math.ceil((invoice.balance * next.percent) / 100);
        const more = { amount: amount + next.surplus, exchangeRate: RATES[invoice.currency][1] };
        const { id, baseAmount } = await api.payments.record.mutate(payment(invoice, amount, more));
        invoice.balance -= amount;
        payments.push({ id, invoice, amount, centavos: baseAmount });
      } else if (next.act === 'void payment') {
        const [voided] = payments.splice(next.pick % payments.length, 1);
        if (!voided) continue;
        await api.payments.void.mutate({ id: voided.id, reason: 'Mistake' });
        if (!voided.invoice.isVoid) voided.invoice.balance += voided.amount;
      } else {
        const invoice = choose(
          invoices.filter(({ isVoid }) => !isVoid),
          next.pick,
        );
        if (!invoice) continue;
        await api.invoices.void.mutate({ id: invoice.id, reason: 'Mistake' });
        Object.assign(invoice, { balance: 0, isVoid: true });
      }

      const stored = await app.db.invoice.findMany({ where: { clientId }, orderBy: { number: 'asc' } });
      const { money } = await api.clientOverview.summary.query({ clientId });
      expect(stored.map(({ balance }) => Number(balance))).toEqual(invoices.map(({ balance }) => balance));
      expect(money?.balance).toBe(stored.reduce((total, { baseBalance }) => total + Number(baseBalance), 0));
      expect(money?.lifetimeValue).toBe(payments.reduce((total, { centavos }) => total + centavos, 0));
      expect(money?.credit).toBeGreaterThanOrEqual(0);
      expect(Object.values(await trialBalance(app)).reduce((total, amount) => total + amount, 0)).toBe(0);
    }
  });
  await fc.assert(play, { numRuns: 8 });
});
