import { publicRoute } from '#server/platform/http/routes.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import { needs, publicProcedure } from '#server/platform/trpc.ts';
import { byToken } from '#shared/features/client-links.ts';
import { acceptByLinkInput, emailQuoteInput, linkedQuotePdfPath } from '#shared/features/quote-links.ts';
import { byId } from '#shared/fields.ts';
import { readOffer } from '../quotes/offer.ts';
import { quotePdf } from '../quotes/quote-pdf.ts';
import { acceptByLink } from './accept-by-link.ts';
import { followQuoteLink, openQuoteLink } from './open-link.ts';
import { emailQuoteLink, makeQuoteLink, readSharing, revokeQuoteLinks } from './share-quote.ts';

const sharer = needs('crm:edit');

export const quoteLinksRouter = {
  sharing: sharer.input(byId).query(({ ctx, input }) => readSharing(ctx, input.id)),
  make: sharer.input(byId).mutation(({ ctx, input }) => makeQuoteLink(ctx, input.id)),
  email: sharer.input(emailQuoteInput).mutation(({ ctx, input }) => emailQuoteLink(ctx, input)),
  revoke: sharer.input(byId).mutation(({ ctx, input }) => revokeQuoteLinks(ctx, input.id)),
  open: publicProcedure.input(byToken).mutation(({ ctx, input }) => openQuoteLink(ctx, input.token)),
  accept: publicProcedure.input(acceptByLinkInput).mutation(({ ctx, input }) => acceptByLink(ctx, input)),
};

export const linkedQuotePdfRoute = publicRoute(
  { method: 'GET', url: linkedQuotePdfPath(':token') },
  async (request, { params }, reply) => {
    const { ctx, quote } = await followQuoteLink(request, byToken.parse(params).token);
    // Staff share the thread that draws it.
    await countAttempt(ctx, { key: `quote link pdf ${quote.id}`, attempts: 20, minutes: 15 });
    const offer = await readOffer(ctx, quote.id, quote.revision);
    return sendPdf(reply, await quotePdf(ctx, offer), offer.number);
  },
);
