import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { revalueEnquiry } from '../quotes/quote-enquiry.ts';
import { requireQuote, visibleQuotes } from '../quotes/read-quotes.ts';

/** A quote whose client is in the trash comes back only with them. */
export function restorableQuotes(ctx: Context): Prisma.QuoteWhereInput {
  return { trashedAt: { not: null }, testUserId: testFlag(ctx), client: visibleClients() };
}

/** Only a draft: a quote that the client has seen is declined instead. */
export function trashQuote(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [quote] = await ctx.db.quote.updateManyAndReturn({
      where: { ...visibleQuotes(ctx), id, status: 'draft' },
      data: { trashedAt: ctx.clock.now(), version: { increment: 1 } },
    });
    if (!quote) throw wrongState('quote', (await requireQuote(ctx, id)).status, 'moved to the trash');
    await revalueEnquiry(ctx, quote.enquiryId);
    await recordEvent(ctx, 'quote.trashed', quote, { number: quote.number });
  });
}

export function restoreQuote(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [restored] = await ctx.db.quote.updateManyAndReturn({
      where: { ...restorableQuotes(ctx), id },
      data: { trashedAt: null, version: { increment: 1 } },
    });
    const quote = found(restored, 'quote');
    await revalueEnquiry(ctx, quote.enquiryId);
    await recordEvent(ctx, 'quote.restored', quote, { number: quote.number });
  });
}
