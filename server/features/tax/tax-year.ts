import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { TaxBasis } from '#server/platform/generated/client.ts';
import type { DecimalText, Minor } from '#shared/currency.ts';
import { addDays, addMonths, type Day } from '#shared/days.ts';
import { QUARTERS, REWORKING_RULES, type UpdateTaxYearInput } from '#shared/features/tax.ts';
import { isAdmin } from '#shared/permissions.ts';
import { firstOpenDay } from '../books/open-day.ts';

export interface TaxRules {
  basis: TaxBasis;
  ratePercent: DecimalText;
  allowance: Minor;
  vatThreshold: Minor;
  vatWarningPercent: number;
  /** Covers the year's filed quarters too. */
  version: number;
}

const DEFAULTS: TaxRules = {
  basis: 'collected',
  ratePercent: '8',
  allowance: 0,
  vatThreshold: 300_000_000,
  vatWarningPercent: 80,
  version: 1,
};

export interface Span {
  from: Day;
  to: Day;
}

/** A quarter's first and last day, or the whole year's. */
export function spanOf(year: number, quarter?: number): Span {
  const from = addMonths(`${year}-01-01` as Day, 3 * ((quarter ?? 1) - 1));
  return { from, to: addDays(addMonths(from, quarter ? 3 : 12), -1) };
}

/** Form 1701Q for the first three quarters. The fourth is settled by the annual return. */
export function dueDateOf(year: number, quarter: number): Day {
  return addMonths(`${year}-02-15` as Day, quarter === 4 ? 14 : 3 * quarter);
}

export async function taxRules(ctx: Context, year: number): Promise<TaxRules> {
  const row = await ctx.db.taxYear.findFirst({ where: { year: { lte: year } }, orderBy: { year: 'desc' } });
  if (!row) return DEFAULTS;
  return {
    basis: row.basis,
    ratePercent: row.ratePercent.toFixed(),
    allowance: Number(row.allowance),
    vatThreshold: Number(row.vatThreshold),
    vatWarningPercent: row.vatWarningPercent,
    version: row.year === year ? row.version : 1,
  };
}

export interface YearQuarter {
  year: number;
  quarter: number;
}

/** The closed quarters that follow this year's settings: its own, and those of later years that have none. */
export async function closedQuarters(ctx: Context, first: number): Promise<YearQuarter[]> {
  const open = await firstOpenDay(ctx, spanOf(first).from);
  const next = await ctx.db.taxYear.findFirst({ where: { year: { gt: first } }, orderBy: { year: 'asc' } });
  const last = Math.min(Number(open.slice(0, 4)), next ? next.year - 1 : Infinity);
  return Array.from({ length: last - first + 1 }, (_, later) => first + later)
    .flatMap((year) => QUARTERS.map((quarter) => ({ year, quarter })))
    .filter(({ year, quarter }) => spanOf(year, quarter).to < open);
}

/** Reworking a closed quarter is as good as reopening it, which only an admin may, and never unawares. */
export async function checkMayRework(ctx: Context, year: number, isMeant = false): Promise<void> {
  if ((await closedQuarters(ctx, year)).length === 0) return;
  if (!isAdmin(ctx.actor)) throw new AppError('QUARTER_CLOSED', { year });
  if (!isMeant) throw new AppError('REWORKS_CLOSED_QUARTER', { year }, 'reworkClosed');
}

/** Refused if someone else has saved this year first. */
export function updateTaxYear(ctx: Context, input: UpdateTaxYearInput): Promise<void> {
  const { year, version, reworkClosed, ...fields } = input;
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `tax year ${year}`);
    const before = await taxRules(ctx, year);
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'tax year' });

    const after = { ...before, ...fields, version: version + 1 };
    const changes = changesBetween(before, fields);
    if (REWORKING_RULES.some((name) => name in changes)) await checkMayRework(ctx, year, reworkClosed);
    await ctx.db.taxYear.upsert({ where: { year }, create: { year, ...after }, update: after });
    if (Object.keys(changes).length > 0) {
      await recordEvent(ctx, 'tax_year.updated', { id: String(year) }, { changes });
    }
  });
}
