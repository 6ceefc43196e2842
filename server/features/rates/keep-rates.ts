import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dayToDate } from '#shared/days.ts';
import { FOREIGN_CURRENCIES, type RemoveRateInput, type SetRatesInput } from '#shared/features/rates.ts';
import { changingBooks } from './changing-books.ts';

/** Adds a day's rates, or corrects them. Records keep the rate that they froze, so nothing else moves. */
export function setRates(ctx: Context, { day, rates }: SetRatesInput): Promise<void> {
  return changingBooks(ctx, 'rates', async (ctx) => {
    for (const currency of FOREIGN_CURRENCIES) {
      const rate = rates[currency];
      if (!rate) continue;
      const key = { currency, day: dayToDate(day) };
      const where = { currency_day: key };
      const before = await ctx.db.exchangeRate.findUnique({ where });
      await ctx.db.exchangeRate.upsert({ where, create: { ...key, rate }, update: { rate } });
      await recordEvent(ctx, 'rate.set', { id: currency }, { day, rate, was: before?.rate.toFixed() });
    }
  });
}

export function removeRate(ctx: Context, { currency, day }: RemoveRateInput): Promise<void> {
  return changingBooks(ctx, 'rates', async (ctx) => {
    const where = { currency_day: { currency, day: dayToDate(day) } };
    const { rate } = found(await ctx.db.exchangeRate.findUnique({ where }), 'rate');
    await ctx.db.exchangeRate.delete({ where });
    await recordEvent(ctx, 'rate.removed', { id: currency }, { day, was: rate.toFixed() });
  });
}
