import type { Context } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { BASE_CURRENCY, type Currency, type DecimalText } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import { rateOn } from './read-rates.ts';

interface RateRequest {
  currency: Currency;
  day: Day;
  /** The rate that was typed, which wins over the table. */
  given?: DecimalText | null | undefined;
  /** For when the table has none. */
  fallback?: DecimalText | undefined;
  /** The input field to name in a refusal. */
  field: string;
}

/** The rate to freeze on a record. A missing rate is an error, never 1. */
export async function rateToFreeze(ctx: Context, request: RateRequest): Promise<DecimalText> {
  const { currency, day, given, fallback, field } = request;
  if (currency === BASE_CURRENCY) {
    if (given && !/^0*1(\.0+)?$/.test(given))
      throw invalidField(field, 'Pesos need no rate. Check the currency.');
    return '1';
  }
  if (given) return given;

  const rate = (await rateOn(ctx, currency, day))?.rate ?? fallback;
  if (!rate) throw new AppError('MISSING_RATE', { currency, day: formatDay(day) }, field);
  return rate;
}
