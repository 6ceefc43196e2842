import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_AMOUNT, sum } from '#shared/currency.ts';
import { addDays } from '#shared/days.ts';
import { owedOn, planAmounts, type PlanPart, planProblem, splitByPlan } from '#shared/instalments.ts';
import { costFromMarkup, markupBetween, priceFromMarkup } from '#shared/money.ts';

const SEEDED = { seed: 16, numRuns: 300 };
const TODAY = '2027-03-01';
const PESOS = { currency: 'PHP', exchangeRate: '1' } as const;
const YEN = { currency: 'JPY', exchangeRate: '0.385' } as const;

const totals = fc.oneof(fc.nat(500), fc.integer({ min: 0, max: MAX_AMOUNT }));
const percents = fc.integer({ min: 1, max: 10_000 }).map((hundredths) => (hundredths / 100).toFixed(2));
const dated = (parts: object[]) =>
  parts.map((part, at) => ({ ...part, dueDate: addDays(TODAY, at) }) as PlanPart);
const plans = fc
  .array(
    fc.oneof(
      fc.constant({ kind: 'equal' }),
      percents.map((percent) => ({ kind: 'percent', percent })),
      totals.map((amount) => ({ kind: 'fixed', amount })),
    ),
    { minLength: 1, maxLength: 24 },
  )
  .map(dated);

test('any plan splits any total into whole, positive parts that come to it', () => {
  fc.assert(
    fc.property(totals, plans, (total, plan) => {
      const amounts = splitByPlan(total, plan).map(({ amount }) => amount);
      expect(sum(amounts)).toBe(total);
      expect(amounts.filter((amount) => !Number.isInteger(amount) || amount <= 0)).toEqual([]);
    }),
    SEEDED,
  );
});

test('equal parts are equal, and the last takes the remainder', () => {
  fc.assert(
    fc.property(totals, fc.integer({ min: 1, max: 24 }), (total, count) => {
      const each = Number(BigInt(total) / BigInt(count));
      const amounts = planAmounts(total, dated(Array(count).fill({ kind: 'equal' })));
      expect(amounts).toEqual([...Array(count - 1).fill(each), total - each * (count - 1)]);
    }),
    SEEDED,
  );
});

test('a balance is owed on the latest instalments', () => {
  fc.assert(
    fc.property(totals, plans, totals, (total, plan, paid) => {
      const balance = Math.max(0, total - paid);
      const owed = owedOn(splitByPlan(total, plan), balance, TODAY);
      expect(sum(owed.map((part) => part.balance))).toBe(balance);
      const afterFirst = owed.filter((part) => part.balance > 0).slice(1);
      expect(afterFirst.filter((part) => part.balance !== part.amount)).toEqual([]);
    }),
    SEEDED,
  );
});

test('a plan must be in order and come to the total, before any rounding', () => {
  const halves = dated(['50', '50'].map((percent) => ({ kind: 'percent', percent })));
  expect([planProblem(101, halves), planAmounts(101, halves)]).toEqual([null, [51, 50]]);
  expect(planProblem(101, halves.slice(1))).toContain('less than');
  expect(planProblem(101, halves.toReversed())).toContain('order');
  expect(planProblem(101, dated([{ kind: 'fixed', amount: 102 }, { kind: 'equal' }]))).toContain('more than');
});

test('any two of cost, markup and price give the third, across currencies and with no float', () => {
  expect(priceFromMarkup(4_400_000, '12.5', PESOS, PESOS)).toBe(4_950_000);
  // As floats, 50 × 1.15 is 57.49999999999999.
  expect(priceFromMarkup(50, '15', PESOS, PESOS)).toBe(58);
  expect(priceFromMarkup(45_000, '20', PESOS, YEN)).toBe(2_079_000);
  expect(costFromMarkup(2_079_000, '20', PESOS, YEN)).toBe(45_000);
  expect(markupBetween(45_000, 2_079_000, PESOS, YEN)).toBe('20');
  expect([markupBetween(300, 200, PESOS, PESOS), markupBetween(0, 200, PESOS, PESOS)]).toEqual([
    '-33.33',
    null,
  ]);
  fc.assert(
    fc.property(totals, percents, fc.constantFrom(PESOS, YEN), (cost, markup, pricing) => {
      expect(costFromMarkup(priceFromMarkup(cost, markup, PESOS, pricing), markup, PESOS, pricing)).toBe(
        cost,
      );
    }),
    SEEDED,
  );
});
