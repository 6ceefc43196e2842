import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import { makeClient } from '#tests/support/sales.ts';
import { ACTS } from './acts.ts';
import { checkRecords, checkReports, march } from './checks.ts';
import { Model, RATES } from './model.ts';
import type { Play } from './play.ts';

const app = useApp();

const STEPS = 40;
/** The steps are a day apart, so March ends and is closed halfway. */
const FIRST_DAY = '2027-03-12';

// To search further: BOOKS_SEEDS=4,5,6 npm test -- random-books
const SEEDS = (process.env.BOOKS_SEEDS ?? '1,2,3').split(',').map(Number);

const unplayed = new Set(Object.keys(ACTS));

test.each(SEEDS)(
  'books, records and reports agree with a simple model after every act (seed %i)',
  async (seed) => {
    const { api } = await app.as('manager');
    for (const currency of ['USD', 'JPY'] as const) {
      await app.db.exchangeRate.create({
        data: { currency, day: new Date('2027-01-01'), rate: RATES[currency][0] },
      });
    }
    if (seed % 2 === 0) await api.tax.updateYear.mutate({ year: 2027, version: 1, basis: 'invoiced' });
    const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 10 });
    const play: Play = {
      app,
      api,
      model: new Model(),
      clientId: (await makeClient(api)).id,
      cashAccountId: (await api.cashAccounts.list.query())[0].id,
      pick: (items) => items[draws.pop()! % items.length],
    };

    const played: string[] = [];
    let closed: Awaited<ReturnType<typeof march>> | undefined;
    for (let step = 0; step < STEPS; step += 1) {
      const day = addDays(FIRST_DAY, step);
      await app.travelTo(`${day}T02:00:00Z`);
      if (day === '2027-04-01') {
        await app.db.closedMonth.create({
          data: { month: new Date('2027-03-01'), closedAt: app.clock.now() },
        });
        closed = await march(play);
      }
      const possible = Object.entries(ACTS).filter(([, { targets }]) => targets(play.model).length > 0);
      const [name, act] = play.pick(possible.flatMap((entry) => Array(entry[1].weight).fill(entry)));
      played.push(name);
      unplayed.delete(name);

      try {
        await act.run(play, play.pick(act.targets(play.model)));
        await checkRecords(play);
        await checkReports(play, day);
        expect(closed && (await march(play)), 'the closed month').toEqual(closed);
      } catch (error) {
        error.message += `\nAfter: ${played.join(', ')}`;
        throw error;
      }
    }
  },
  120_000,
);

test('between them, the seeds play every act', () => {
  expect([...unplayed]).toEqual([]);
});
