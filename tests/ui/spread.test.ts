import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocated, owed, spread } from '#web/features/payments/spread.ts';

const pesos = { currency: 'PHP', rate: '58.25' } as const;

test('the oldest debt is settled first', () => {
  const debts = [
    { id: 'a', currency: 'USD', balance: 10_000 },
    { id: 'b', currency: 'PHP', balance: 50_000 },
    { id: 'c', currency: 'PHP', balance: 50_000 },
  ] as const;
  expect(spread(600_000, debts, pesos)).toEqual({ a: 10_000, b: 17_500, c: null });
});

test('a share that would round up past the payment is a cent less', () => {
  expect(spread(100, [{ id: 'a', currency: 'USD', balance: 10_000 }], pesos)).toEqual({ a: 1 });
});

test('a spread exceeds neither the payment nor a balance, and paying what is owed settles all', () => {
  const sale = fc.constantFrom('USD', 'JPY').chain((foreign) => {
    const currency = fc.constantFrom('PHP', foreign);
    return fc.record({
      amount: fc.nat(10_000_000),
      debts: fc.array(fc.record({ currency, balance: fc.integer({ min: 1_000, max: 1_000_000 }) }), {
        maxLength: 5,
      }),
      terms: fc.record({ currency, rate: fc.constantFrom('0.3817', '1', '58.255') }),
    });
  });

  fc.assert(
    fc.property(sale, ({ amount, terms, ...rest }) => {
      const debts = rest.debts.map((debt, index) => ({ ...debt, id: String(index) }));
      const shares = spread(amount, debts, terms);
      expect(allocated(shares, debts, terms)).toBeLessThanOrEqual(amount);
      for (const { id, balance } of debts) expect(shares[id] ?? 0).toBeLessThanOrEqual(balance);
      const inFull = spread(owed(debts, terms), debts, terms);
      expect(Object.values(inFull)).toEqual(debts.map(({ balance }) => balance));
    }),
    { seed: 11 },
  );
});
