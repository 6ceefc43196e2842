import { needs } from '#server/platform/trpc.ts';
import {
  byRevision,
  createQuoteInput,
  duplicateQuoteInput,
  listQuotesInput,
  saveAsPackageInput,
  updateQuoteSettingsInput,
  updateQuoteInput,
} from '#shared/features/quotes.ts';
import { byId } from '#shared/fields.ts';
import { declineQuote } from './decline-quote.ts';
import { duplicateQuote } from './duplicate-quote.ts';
import { sendQuote } from './offer.ts';
import { getQuoteSettings, updateQuoteSettings } from './quote-settings.ts';
import { getQuote, listQuotes } from './read-quotes.ts';
import { reviseQuote } from './revise-quote.ts';
import { saveAsPackage } from './save-as-package.ts';
import { createQuote, updateQuote } from './write-quote.ts';

export const quotesRouter = {
  list: needs('crm:view')
    .input(listQuotesInput.prefault({}))
    .query(({ ctx, input }) => listQuotes(ctx, input)),
  get: needs('crm:view')
    .input(byRevision)
    .query(({ ctx, input }) => getQuote(ctx, input.id, input.revision)),
  create: needs('crm:create')
    .input(createQuoteInput)
    .mutation(({ ctx, input }) => createQuote(ctx, input)),
  update: needs('crm:edit')
    .input(updateQuoteInput)
    .mutation(({ ctx, input }) => updateQuote(ctx, input)),
  send: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => sendQuote(ctx, input.id)),
  revise: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => reviseQuote(ctx, input.id)),
  duplicate: needs('crm:create')
    .input(duplicateQuoteInput)
    .mutation(({ ctx, input }) => duplicateQuote(ctx, input)),
  saveAsPackage: needs('operations:create')
    .input(saveAsPackageInput)
    .mutation(({ ctx, input }) => saveAsPackage(ctx, input)),
  settings: needs('crm:view', 'tools_settings:view').query(({ ctx }) => getQuoteSettings(ctx)),
  updateSettings: needs('tools_settings:edit')
    .input(updateQuoteSettingsInput)
    .mutation(({ ctx, input }) => updateQuoteSettings(ctx, input)),
  decline: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => declineQuote(ctx, input.id)),
};
