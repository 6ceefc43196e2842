import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { literally } from '#server/platform/search-text.ts';

const OWN_SERIES = /^INV-(\d\d)-(\d{4,9})$/i;

/** An old number may look like one of Lakbay's, which then counts on from it. */
async function countPast({ db }: Context, number: string): Promise<void> {
  const [, year, value] = OWN_SERIES.exec(number) ?? [];
  if (!year || !value) return;
  await db.$executeRaw`
    INSERT INTO "Counter" (series, year, value) VALUES ('INV', ${2000 + Number(year)}, ${Number(value)})
    ON CONFLICT (series, year) DO UPDATE SET value = greatest("Counter".value, excluded.value)`;
}

/** Makes sure that the number is free. A mistaken opening invoice gives it up to the corrected one. */
export async function claimOldNumber(ctx: Context, number: string): Promise<void> {
  await countPast(ctx, number);
  const holder = await ctx.db.invoice.findFirst({
    where: { number: { equals: literally(number), mode: 'insensitive' } },
  });
  if (!holder) return;
  if (!holder.opening || holder.status !== 'void')
    throw new AppError('OLD_NUMBER_TAKEN', { number }, 'number');

  const prefix = `${holder.number} (void `;
  const earlier = await ctx.db.invoice.count({ where: { number: { startsWith: literally(prefix) } } });
  await ctx.db.invoice.update({ where: { id: holder.id }, data: { number: `${prefix}${earlier + 1})` } });
}
