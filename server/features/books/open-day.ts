import type { Context } from '#server/platform/context.ts';
import { PREPARED } from '#server/platform/db/client.ts';
import { dateToDay, type Day, startOfMonth } from '#shared/days.ts';

/** Closing or reopening a month takes this lock. */
export const CLOSING_LOCK = 'closing';

/** For each open transaction, what it found. Its lock keeps that true until it ends. */
const lastClosedIn = new WeakMap<object, Day | null>();

async function lastClosedMonth({ db, beforeCommit }: Context): Promise<Day | null> {
  const known = beforeCommit && lastClosedIn.get(beforeCommit);
  if (known !== undefined) return known;
  // Shared, so that acts do not wait for each other, but a month cannot close under one.
  await db.$executeRaw`${PREPARED} SELECT pg_advisory_xact_lock_shared(hashtextextended(${CLOSING_LOCK}, 0))`;
  const latest = await db.closedMonth.findFirst({ select: { month: true }, orderBy: { month: 'desc' } });
  const month = latest && dateToDay(latest.month);
  if (beforeCommit) lastClosedIn.set(beforeCommit, month);
  return month;
}

/** The day itself or, when it is closed, the first day that is open. Closing a month closes all before it. */
export async function firstOpenDay(ctx: Context, day: Day): Promise<Day> {
  const closed = await lastClosedMonth(ctx);
  const open = closed ? startOfMonth(closed, 1) : day;
  return open > day ? open : day;
}
