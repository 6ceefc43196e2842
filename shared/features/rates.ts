import * as z from 'zod';
import { BASE_CURRENCY, CURRENCIES } from '../currency.ts';
import { currency, day, rate } from '../fields.ts';

export const FOREIGN_CURRENCIES = CURRENCIES.filter((code) => code !== BASE_CURRENCY);

const foreignCurrency = z.enum(FOREIGN_CURRENCIES, 'Choose one of the eleven currencies other than the peso');

export const rateOnInput = z.object({ currency, day: day.optional() });

export const rateHistoryInput = z.object({ currency: foreignCurrency, cursor: day.nullish() });
export type RateHistoryInput = z.output<typeof rateHistoryInput>;

export const setRatesInput = z.object({
  day,
  rates: z
    .partialRecord(foreignCurrency, rate.nullish())
    .refine((rates) => Object.values(rates).some(Boolean), 'Enter at least one rate'),
});
export type SetRatesInput = z.output<typeof setRatesInput>;

export const removeRateInput = z.object({ currency: foreignCurrency, day });
export type RemoveRateInput = z.output<typeof removeRateInput>;
