import { needs } from '#server/platform/trpc.ts';
import { createQuoteInput, listQuotesInput, updateQuoteInput } from '#shared/features/quotes.ts';
import { byId } from '#shared/fields.ts';
import { declineQuote } from './decline-quote.ts';
import { getQuote, listQuotes } from './read-quotes.ts';
import { createQuote, updateQuote } from './write-quote.ts';

export const quotesRouter = {
  list: needs('crm:view')
    .input(listQuotesInput.prefault({}))
    .query(({ ctx, input }) => listQuotes(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getQuote(ctx, input.id)),
  create: needs('crm:create')
    .input(createQuoteInput)
    .mutation(({ ctx, input }) => createQuote(ctx, input)),
  update: needs('crm:edit')
    .input(updateQuoteInput)
    .mutation(({ ctx, input }) => updateQuote(ctx, input)),
  decline: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => declineQuote(ctx, input.id)),
};
