import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { FileQuartersInput } from '#shared/features/tax.ts';
import { checkMayRework, spanOf, updateTaxYear } from './tax-year.ts';

/** Replaces what a year brought before the books began. It joins the worksheet's running totals, and posts nothing. */
export function fileQuarters(ctx: Context, input: FileQuartersInput): Promise<void> {
  const { year, version, quarters, reworkClosed } = input;
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const data = quarters.flatMap((figures, index) =>
    Object.values(figures).some(Boolean) ? [{ year, quarter: index + 1, ...figures }] : [],
  );
  const early = data.find(({ quarter }) => spanOf(year, quarter).from > today(ctx.clock));
  if (early) {
    const { quarter } = early;
    throw new AppError('QUARTER_NOT_BEGUN', { year, quarter }, `quarters.${quarter - 1}.commission`);
  }

  return inTransaction(ctx, async (ctx) => {
    await checkMayRework(ctx, year, reworkClosed);
    await updateTaxYear(ctx, { year, version });
    await ctx.db.filedQuarter.deleteMany({ where: { year } });
    await ctx.db.filedQuarter.createMany({ data });
    await recordEvent(
      ctx,
      'tax_year.quarters_entered',
      { id: String(year) },
      { quarters: JSON.stringify(data) },
    );
  });
}
