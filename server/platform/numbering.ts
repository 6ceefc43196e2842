import { today } from './clock.ts';
import type { Context } from './context.ts';

const TEST_SERIES = {
  QT: 'QT',
  CON: 'CON',
  BK: 'BK',
  INV: 'INV',
  TRIP: 'TRP',
  PAY: 'PAY',
  SP: 'SP',
  TRF: 'TRF',
  EXP: 'EXP',
  JV: 'JV',
  CN: 'CN',
  REF: 'REF',
};
export type Series = keyof typeof TEST_SERIES;

async function count(ctx: Context, series: string, year: number): Promise<string> {
  if (!ctx.afterCommit) throw new Error('A number taken outside a transaction could leave a gap.');
  const { value } = await ctx.db.counter.upsert({
    where: { series_year: { series, year } },
    create: { series, year, value: 1 },
    update: { value: { increment: 1 } },
  });
  return String(value);
}

/**
 * `INV-26-0001`, or `TEST-INV-2026-000001` in test mode. The counter's row stays locked until the transaction ends,
 * and a rollback gives the number back: no gaps, no repeats.
 */
export async function nextNumber(ctx: Context, series: Series): Promise<string> {
  const year = today(ctx.clock).slice(0, 4);
  if (ctx.actor.testMode) {
    const testSeries = `TEST-${TEST_SERIES[series]}`;
    return `${testSeries}-${year}-${(await count(ctx, testSeries, Number(year))).padStart(6, '0')}`;
  }
  return `${series}-${year.slice(2)}-${(await count(ctx, series, Number(year))).padStart(4, '0')}`;
}
