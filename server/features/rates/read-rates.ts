import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { ExchangeRate } from '#server/platform/generated/client.ts';
import { BASE_CURRENCY, type Currency, type DecimalText } from '#shared/currency.ts';
import { dateToDay, type Day, dayToDate } from '#shared/days.ts';
import { FOREIGN_CURRENCIES, type RateHistoryInput } from '#shared/features/rates.ts';

interface DatedRate {
  /** The day from which it holds. */
  day: Day;
  rate: DecimalText;
}

const HISTORY_PAGE = 30;

const datedRate = ({ day, rate }: ExchangeRate): DatedRate => ({ day: dateToDay(day), rate: rate.toFixed() });

async function ratesUpTo(
  ctx: Context,
  currency: Currency,
  day: Day | null,
  take: number,
): Promise<DatedRate[]> {
  const rows = await ctx.db.exchangeRate.findMany({
    where: { currency, day: { lte: dayToDate(day) ?? undefined } },
    orderBy: { day: 'desc' },
    take,
  });
  return rows.map(datedRate);
}

/** The latest rate on or before the day. */
export async function rateOn(
  ctx: Context,
  currency: Currency,
  day = today(ctx.clock),
): Promise<DatedRate | null> {
  if (currency === BASE_CURRENCY) return { day, rate: '1' };
  const [latest] = await ratesUpTo(ctx, currency, day, 1);
  return latest ?? null;
}

interface PresentRate {
  currency: (typeof FOREIGN_CURRENCIES)[number];
  present: DatedRate | null;
  previous: DatedRate | null;
}

export function presentRates(ctx: Context): Promise<PresentRate[]> {
  return Promise.all(
    FOREIGN_CURRENCIES.map(async (currency) => {
      const [present = null, previous = null] = await ratesUpTo(ctx, currency, today(ctx.clock), 2);
      return { currency, present, previous };
    }),
  );
}

export async function rateHistory(
  ctx: Context,
  { currency, cursor = null }: RateHistoryInput,
): Promise<{ items: DatedRate[]; nextCursor: Day | null }> {
  const rates = await ratesUpTo(ctx, currency, cursor, HISTORY_PAGE + 1);
  return { items: rates.slice(0, HISTORY_PAGE), nextCursor: rates[HISTORY_PAGE]?.day ?? null };
}
