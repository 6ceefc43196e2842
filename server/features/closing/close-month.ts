import type { Context } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { type Day, dayToDate } from '#shared/days.ts';
import { type CloseMonthInput, monthName } from '#shared/features/closing.ts';
import { plural } from '#shared/text.ts';
import { CLOSING_LOCK } from '../books/open-day.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { type Checklist, readChecklist } from './checklist.ts';
import { closingStatus } from './closing-status.ts';

async function checkItsTurn(ctx: Context, month: Day): Promise<void> {
  const { thisMonth, next, latestClosed } = await closingStatus(ctx);
  if (latestClosed && month <= latestClosed) throw wrongState('month', 'closed', 'closed again');
  if (month >= thisMonth) throw new AppError('MONTH_NOT_ENDED', { month: monthName(month) });
  if (next && next < month)
    throw new AppError('MONTH_OUT_OF_ORDER', { act: 'Close', month: monthName(next) });
}

function warningsOf(checklist: Checklist, statements: Record<string, Minor>): string[] {
  const { uninvoicedBookings, missingCosts, accounts } = checklist;
  return [
    uninvoicedBookings.count > 0 && plural(uninvoicedBookings.count, 'uninvoiced booking'),
    missingCosts.count > 0 && `${plural(missingCosts.count, 'invoice')} with a missing cost`,
    ...accounts.map(({ id, name, balance }) => {
      const difference = Math.abs((statements[id] ?? 0) - balance);
      return difference > 0 && `${name} ${formatMoney(difference)} off its statement`;
    }),
  ].filter((warning) => warning !== false);
}

/**
 * An unverified payment blocks, since its money would be booked in another month than the bank's. The other findings can
 * be right as they are, and need a note. The lock waits for every act that is posting, so the checklist is final.
 */
export function closeMonth(ctx: Context, { month, note, ...input }: CloseMonthInput): Promise<void> {
  return changingBooks(ctx, CLOSING_LOCK, async (ctx) => {
    await checkItsTurn(ctx, month);
    const checklist = await readChecklist(ctx, month);
    const { count } = checklist.unverifiedPayments;
    if (count > 0)
      throw new AppError('MONTH_HAS_UNVERIFIED', {
        payments: plural(count, 'payment'),
        month: monthName(month),
      });

    const statements: Record<string, Minor> = {};
    for (const { id, name } of checklist.accounts) {
      const typed = input.statements.find(({ cashAccountId }) => cashAccountId === id);
      if (!typed)
        throw new AppError('MONTH_NEEDS_STATEMENT', { name, month: monthName(month) }, `statements.${id}`);
      statements[id] = typed.balance;
    }
    const warnings = warningsOf(checklist, statements);
    if (warnings.length > 0 && !note)
      throw new AppError('MONTH_NEEDS_NOTE', { warnings: warnings.join(', ') }, 'note');

    await ctx.db.closedMonth.create({
      data: { month: dayToDate(month), closedAt: ctx.clock.now(), note, statements },
    });
    await recordEvent(ctx, 'month.closed', { id: month }, { reason: note, warnings, statements });
  });
}
