import type { Context } from '#server/platform/context.ts';
import { dateToDay, type Day, startOfMonth } from '#shared/days.ts';

/** Closing or reopening a month takes this lock. */
export const CLOSING_LOCK = 'closing';

/** The day itself or, when it is closed, the first day that is open. Closing a month closes all before it. */
export async function firstOpenDay(ctx: Context, day: Day): Promise<Day> {
  // Shared, so that acts do not wait for each other, but a month cannot close under one.
  await ctx.db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${CLOSING_LOCK}, 0))`;
  const latest = await ctx.db.closedMonth.findFirst({ select: { month: true }, orderBy: { month: 'desc' } });
  const open = latest ? startOfMonth(dateToDay(latest.month), 1) : day;
  return open > day ? open : day;
}
