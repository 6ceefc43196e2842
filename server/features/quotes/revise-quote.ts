import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { copyOfOptions, copyOfWording } from './copy-quote.ts';
import { revalueEnquiry } from './quote-enquiry.ts';
import { freshValidity } from './quote-settings.ts';
import { quoteView, type QuoteView } from './quote-view.ts';
import { getQuote, requireQuote } from './read-quotes.ts';
import { lapsedOn } from './readiness.ts';

/** Takes a sent, declined or expired quote off offer, and starts its next version as a draft. A draft stays as it is. */
export function reviseQuote(ctx: Context, id: string): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [id]);
    const quote = await requireQuote(ctx, id);
    const { number, status, revision, sentAt, validUntil } = quote;
    if (status === 'draft') return quoteView(ctx, quote);
    if (status === 'accepted') throw wrongState('quote', status, 'revised');

    await ctx.db.quote.update({
      where: { id, status },
      data: {
        status: 'draft',
        revision: revision + 1,
        sentAt: null,
        validUntil: lapsedOn(ctx, quote) ? await freshValidity(ctx) : validUntil,
        version: { increment: 1 },
        earlier: { create: { ...copyOfWording(quote), revision, status, sentAt, validUntil } },
        options: { create: copyOfOptions(quote, revision + 1) },
      },
    });
    await recordEvent(ctx, 'quote.revised', quote, { number, revision: revision + 1 });
    await revalueEnquiry(ctx, quote.enquiryId);
    return getQuote(ctx, id);
  });
}
