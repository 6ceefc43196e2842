import type { Context } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { formatDay } from '#shared/days.ts';
import { type AcceptQuoteInput, optionTitle } from '#shared/features/quotes.ts';
import type { WholeOption, WholeQuote } from './quote-view.ts';
import { checkFinished, lapsedOn } from './readiness.ts';

const titleOf = ({ name, position }: WholeOption): string => optionTitle(name, position);

async function namedOption(ctx: Context, quote: WholeQuote, optionId?: string): Promise<WholeOption> {
  const { options, chosenOption } = quote;
  const implied = options.length === 1 ? 0 : chosenOption;
  const option = options.find(({ id, position }) => (optionId ? id === optionId : position === implied));
  if (option) return option;
  if (optionId && (await ctx.db.quoteOption.count({ where: { id: optionId, quoteId: quote.id } })))
    throw new AppError('QUOTE_REPLACED');
  throw new AppError('CHOOSE_OPTION', { options: options.map(titleOf).join(', ') }, 'optionId');
}

/** The option that this yes is to, or the reason why it cannot be given. The same yes again is no fault. */
export async function acceptableOption(
  ctx: Context,
  quote: WholeQuote,
  input: AcceptQuoteInput,
): Promise<WholeOption> {
  const { status } = quote;
  if (input.revision && input.revision !== quote.revision) throw new AppError('QUOTE_REPLACED');
  const option = await namedOption(ctx, quote, input.optionId);

  const chosen = quote.options.find(({ position }) => position === quote.chosenOption);
  if (chosen && chosen !== option) throw new AppError('OTHER_OPTION_ACCEPTED', { option: titleOf(chosen) });
  if (quote.booking) return option;

  const lapsed = lapsedOn(ctx, quote);
  if (lapsed && (status === 'pending' || status === 'expired'))
    throw new AppError('QUOTE_EXPIRED', { day: formatDay(lapsed) });
  // Staff may record a yes to a draft. A client, who comes with no account, has never been offered one.
  const open = status === 'pending' || (status === 'draft' && ctx.actor.id !== null);
  if (!open) throw wrongState('quote', status === 'draft' ? 'still being written' : status, 'accepted');
  checkFinished(quote, option);
  return option;
}
