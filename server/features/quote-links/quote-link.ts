import { today } from '#server/platform/clock.ts';
import { type Context, VISITOR } from '#server/platform/context.ts';
import { dayToDate } from '#shared/days.ts';
import { QUOTE_LINK_PAGE } from '#shared/features/quote-links.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { type LinkKind, mintClientLink } from '../client-links/links.ts';
import type { LinkMaker } from '../mail/queue-email.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';

/** A link belongs to one revision, so its record is that revision's first option and not the quote. */
export const QUOTE_LINK: LinkKind = { name: 'quote', page: QUOTE_LINK_PAGE };

export interface LinkedQuote {
  id: string;
  clientId: string;
  ownerId: string;
  number: string;
  revision: number;
}

/** The quote behind a link, for as long as that revision is on offer or is the one that was accepted. */
export async function linkedQuote(ctx: Context, optionId: string): Promise<LinkedQuote | null> {
  const stillValid = [{ validUntil: null }, { validUntil: { gte: dayToDate(today(ctx.clock)) } }];
  const option = await ctx.db.quoteOption.findFirst({
    where: {
      id: optionId,
      quote: {
        ...visibleQuotes({ ...ctx, actor: VISITOR }),
        client: { trashedAt: null },
        OR: [{ status: 'accepted' }, { status: 'pending', OR: stillValid }],
      },
    },
    select: {
      revision: true,
      quote: { select: { id: true, clientId: true, ownerId: true, number: true, revision: true } },
    },
  });
  return option && option.revision === option.quote.revision ? option.quote : null;
}

export const mintQuoteLink: LinkMaker = async (ctx, optionId) => {
  const isAlive = (await getLinkSettings(ctx)).enabled && (await linkedQuote(ctx, optionId));
  return isAlive ? mintClientLink(ctx, QUOTE_LINK, optionId) : null;
};
