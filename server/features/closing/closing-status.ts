import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { dateToDay, type Day, dayToDate, startOfMonth } from '#shared/days.ts';

/** It and every month before it are closed. */
export async function latestClosedMonth(ctx: Context): Promise<Day | null> {
  const latest = await ctx.db.closedMonth.findFirst({ orderBy: { month: 'desc' } });
  return dateToDay(latest?.month ?? null);
}

/** The oldest open month that has ended and has entries. A month with none needs no closing of its own. */
export async function nextMonthToClose(ctx: Context): Promise<Day | null> {
  const closed = await latestClosedMonth(ctx);
  const first = await ctx.db.journalEntry.findFirst({
    where: {
      kind: { not: 'opening' },
      day: {
        gte: closed ? dayToDate(startOfMonth(closed, 1)) : undefined,
        lt: dayToDate(startOfMonth(today(ctx.clock))),
      },
    },
    select: { day: true },
    orderBy: { day: 'asc' },
  });
  return first && startOfMonth(dateToDay(first.day));
}

interface ClosingStatus {
  thisMonth: Day;
  next: Day | null;
  latestClosed: Day | null;
}

export async function closingStatus(ctx: Context): Promise<ClosingStatus> {
  return {
    thisMonth: startOfMonth(today(ctx.clock)),
    next: await nextMonthToClose(ctx),
    latestClosed: await latestClosedMonth(ctx),
  };
}
