import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { optionTitle } from '#shared/features/quotes.ts';
import { planProblem } from '#shared/instalments.ts';
import { optionTotal, planOf, type WholeOption, type WholeQuote } from './quote-view.ts';

/** The last valid day, once it is over in Manila. */
export function lapsedOn(ctx: Context, quote: { validUntil: Date | null }): Day | null {
  const day = dateToDay(quote.validUntil);
  return day && day < today(ctx.clock) ? day : null;
}

/** A draft saves in any state. This is what it must be before a client is held to it. */
export function checkFinished(quote: WholeQuote, option: WholeOption): void {
  const problem =
    option.lines.length === 0 ? 'Add at least one line.' : planProblem(optionTotal(option), planOf(quote));
  if (!problem) return;
  const where = quote.options.length > 1 ? `${optionTitle(option.name, option.position)}: ` : '';
  throw new AppError('QUOTE_UNFINISHED', { problem: where + problem });
}
