import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import type { UpdateQuoteSettingsInput } from '#shared/features/quotes.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';

const quoteSettings = {
  key: 'quotes',
  schema: z.object({
    version: z.int().default(1),
    validDays: z.int().default(7),
    exclusions: z.string().nullable().default(null),
    terms: z.string().nullable().default(null),
  }),
};
type QuoteSettings = z.output<typeof quoteSettings.schema>;

/** What a new quote starts with in the editor. */
export function getQuoteSettings(ctx: Context): Promise<QuoteSettings> {
  return readSettings(ctx, quoteSettings);
}

export function updateQuoteSettings(
  ctx: Context,
  { version, ...fields }: UpdateQuoteSettingsInput,
): Promise<void> {
  return reviseSettings(ctx, quoteSettings, version, () => fields);
}

export async function freshValidity(ctx: Context): Promise<Date> {
  return dayToDate(addDays(today(ctx.clock), (await getQuoteSettings(ctx)).validDays));
}
