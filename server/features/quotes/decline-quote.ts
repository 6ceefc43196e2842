import { type Context, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { revalueEnquiry } from './quote-enquiry.ts';
import { OPEN_STATUSES, requireQuote, visibleQuotes } from './read-quotes.ts';

/** Records the client's no. */
export function declineQuote(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [quote] = await ctx.db.quote.updateManyAndReturn({
      where: { ...visibleQuotes(ctx), id, status: { in: OPEN_STATUSES } },
      data: { status: 'declined', version: { increment: 1 } },
    });
    if (!quote) throw wrongState('quote', (await requireQuote(ctx, id)).status, 'declined');
    await recordEvent(ctx, 'quote.declined', quote, { number: quote.number });
    await revalueEnquiry(ctx, quote.enquiryId);
  });
}
