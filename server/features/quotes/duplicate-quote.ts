import { inTransaction, type UserContext } from '#server/platform/context.ts';
import type { DuplicateQuoteInput } from '#shared/features/quotes.ts';
import { requireClient } from '../clients/read-clients.ts';
import { copyOfOptions, copyOfWording } from './copy-quote.ts';
import { enquiryFor } from './quote-enquiry.ts';
import { freshValidity } from './quote-settings.ts';
import { optionTotals, quoteSummary, type QuoteView } from './quote-view.ts';
import { requireQuote } from './read-quotes.ts';
import { insertQuote } from './write-quote.ts';

/** A new draft with the same contents, for the same client or another. */
export function duplicateQuote(ctx: UserContext, input: DuplicateQuoteInput): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    const source = await requireQuote(ctx, input.id);
    const { id: clientId } = await requireClient(ctx, input.clientId ?? source.clientId);
    // While the same client is still deciding, the copy is another answer to the same enquiry.
    const undecided = clientId === source.clientId && source.status !== 'accepted' && source.enquiryId;
    const enquiry = undecided
      ? await ctx.db.enquiry.findFirst({ where: { id: undecided, trashedAt: null } })
      : null;
    return insertQuote(ctx, {
      ...copyOfWording(source),
      ...optionTotals(source.options[0]),
      clientId,
      enquiryId: await enquiryFor(ctx, { ...quoteSummary(source), clientId, enquiryId: enquiry?.id }),
      validUntil: await freshValidity(ctx),
      options: { create: copyOfOptions(source, 1) },
    });
  });
}
