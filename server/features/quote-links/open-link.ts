import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction, VISITOR } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { startOfManilaDay } from '#shared/days.ts';
import { followClientLink } from '../client-links/links.ts';
import { type LinkedQuote, linkedQuote, QUOTE_LINK } from './quote-link.ts';
import { type PublicOffer, readPublicOffer } from './public-offer.ts';

/** Whoever holds a link acts as the client, even in a browser where staff are signed in. */
export async function followQuoteLink(
  request: RequestContext,
  token: string,
): Promise<{ ctx: Context; quote: LinkedQuote }> {
  const ctx = { ...request, actor: VISITOR };
  return { ctx, quote: await followClientLink(ctx, QUOTE_LINK, token, (id) => linkedQuote(ctx, id)) };
}

/** Once a day at most, so that reloading is not taken for keenness. */
function noteOpening(ctx: Context, quote: LinkedQuote): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [quote.id]);
    const occurredAt = { gte: startOfManilaDay(today(ctx.clock)) };
    if (await ctx.db.event.count({ where: { recordId: quote.id, type: 'link.opened', occurredAt } })) return;
    await recordEvent(ctx, 'link.opened', quote, { number: quote.number });
  });
}

export async function openQuoteLink(request: RequestContext, token: string): Promise<PublicOffer> {
  const { ctx, quote } = await followQuoteLink(request, token);
  await noteOpening(ctx, quote);
  return readPublicOffer(ctx, quote);
}
