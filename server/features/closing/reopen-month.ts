import type { Context } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dayToDate } from '#shared/days.ts';
import { monthName, type ReopenMonthInput } from '#shared/features/closing.ts';
import { CLOSING_LOCK } from '../books/open-day.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { latestClosedMonth } from './closing-status.ts';

/** Only the latest: a change in an earlier month would move the balances of every closed month after it. */
export function reopenMonth(ctx: Context, { month, reason }: ReopenMonthInput): Promise<void> {
  return changingBooks(ctx, CLOSING_LOCK, async (ctx) => {
    const latest = await latestClosedMonth(ctx);
    if (!latest || month > latest) throw wrongState('month', 'open', 'reopened');
    if (month < latest) throw new AppError('MONTH_OUT_OF_ORDER', { act: 'Reopen', month: monthName(latest) });
    await ctx.db.closedMonth.delete({ where: { month: dayToDate(month) } });
    await recordEvent(ctx, 'month.reopened', { id: month }, { reason });
  });
}
