import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bill, change, expectBooksToAgree } from '#tests/cancellation/acts.ts';
import { reasonOf } from '#tests/payables/acts.ts';
import { useApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { makeBooking, pesos, TOUR, trialBalance } from '#tests/support/sales.ts';

const app = useApp();

async function sell(api: Api, line: object) {
  const booking = await makeBooking(api, { lines: [{ ...TOUR, ...line }] });
  const invoice = await bill(api, booking);
  const { id } = booking.lines[0];
  return {
    id,
    change: (given) => change(api, booking, { lines: [{ saleLineId: id, charge: 0, ...given }] }),
    credit: (amount: number, cost?: number) =>
      api.invoices.credit.mutate({
        invoiceId: invoice.id,
        reason: 'Smaller room',
        idempotencyKey: randomUUID(),
        lines: [{ invoiceLineId: invoice.lines[0].id, amount, cost }],
      }),
    void: () => api.invoices.void.mutate({ id: invoice.id, reason: 'Wrong name' }),
    row: () => app.db.saleLine.findUniqueOrThrow({ where: { id } }),
  };
}

test('a void brings back the exact cost of a line that was changed before and after a credit note', async () => {
  const { api } = await app.as('manager');
  const sale = await sell(api, { quantity: '5' });
  await sale.change({ quantity: '4' });
  await sale.credit(pesos(10_000), pesos(8000));
  await sale.change({ quantity: '3' });
  expect(Number((await sale.row()).cost)).toBe(pesos(126_000));

  await sale.void();
  expect((await api.payables.get.query({ id: sale.id })).cost).toBe(pesos(132_000));
  expect(await trialBalance(app)).toEqual({});
});

test('a cost that was typed anew after a credit note gets nothing on top', async () => {
  const { api } = await app.as('manager');
  const sale = await sell(api, {});
  const note = await sale.credit(pesos(10_000), pesos(8000));
  await sale.change({ unitCost: pesos(41_000) });
  expect(await reasonOf(api.invoices.voidCredit.mutate({ id: note.id, reason: 'No' }))).toBe(
    'CREDIT_BEFORE_CHANGE',
  );
  await sale.void();
  expect(Number((await sale.row()).cost)).toBe(pesos(82_000));
});

test('a waived cost comes back in the currency that the line has by then', async () => {
  const { api } = await app.as('manager');
  const sale = await sell(api, {});
  await sale.credit(pesos(10_000), pesos(8000));
  const { version } = await api.payables.get.query({ id: sale.id });
  const inYen = { cost: 200_000, currency: 'JPY', exchangeRate: '0.4' } as const;
  await api.payables.correct.mutate({ id: sale.id, version, reason: 'Billed in yen', ...inYen });
  await sale.void();
  expect(await sale.row()).toMatchObject({ cost: 220_000n, baseCost: BigInt(pesos(88_000)) });
  expect(await trialBalance(app)).toEqual({});
});

test('a pass-through line costs its price through a credit note, a lower price and a void', async () => {
  const { api } = await app.as('manager');
  const sale = await sell(api, { kind: 'pass_through', quantity: '1', unitPrice: pesos(1000) });
  await sale.credit(pesos(100));
  await sale.change({ unitPrice: pesos(500) });
  expect(await trialBalance(app)).toEqual({ receivable: pesos(400), supplier_payable: -pesos(400) });
  await sale.void();
  expect(Number((await sale.row()).cost)).toBe(pesos(500));
});

test('after a void, a line costs what its twin does, which had the same changes and no credit note', async () => {
  const { api } = await app.as('manager');
  const step = fc.record({
    waivedPercent: fc.constantFrom(0, 7, 33, 100),
    fewer: fc.integer({ min: 1, max: 2 }),
    penalty: fc.constantFrom(0, 123_457),
    unitCost: fc.constantFrom(undefined, undefined, undefined, 3_999_999),
  });
  const story = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 3 }), async (steps) => {
    const line = { quantity: '6', unitCost: 4_400_001 };
    const [sale, twin] = [await sell(api, line), await sell(api, line)];
    let quantity = 6;
    for (const { waivedPercent, fewer, ...given } of steps) {
      const waived = Math.floor((Number((await sale.row()).cost) * waivedPercent) / 100);
      if (waived > 0) await sale.credit(101, waived);
      quantity -= fewer;
      for (const each of [sale, twin]) await each.change({ ...given, quantity: String(quantity) });
    }
    await sale.void();
    const { cost, baseCost, penalty } = await twin.row();
    expect(await sale.row()).toMatchObject({ cost, baseCost, penalty, waivedCost: 0n, waivedPenalty: 0n });
  });
  const waivedPenalty = [
    { waivedPercent: 0, fewer: 1, penalty: 123_457, unitCost: undefined },
    { waivedPercent: 100, fewer: 1, penalty: 0, unitCost: undefined },
    { waivedPercent: 0, fewer: 1, penalty: 0, unitCost: undefined },
  ];
  await fc.assert(story, { seed: 12, numRuns: 6, endOnFailure: true, examples: [[waivedPenalty]] });
  await expectBooksToAgree(app);
});
