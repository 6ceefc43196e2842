import { inTransaction, testFlag, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, invalidField, wrongState } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate } from '#shared/days.ts';
import type { CreateQuoteInput, UpdateQuoteInput } from '#shared/features/quotes.ts';
import { requireClient } from '../clients/read-clients.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { priceDocument } from './price-document.ts';
import { enquiryFor, revalueEnquiry } from './quote-enquiry.ts';
import { quoteSummary, type QuoteView } from './quote-view.ts';
import { getQuote, requireQuote } from './read-quotes.ts';

interface Heading {
  title: string;
  destination: string | null;
  startDate: Date | null;
  endDate: Date | null;
  validUntil: Date | null;
  searchText: string;
}

function heading(number: string, input: Omit<CreateQuoteInput, 'lines'>): Heading {
  return {
    title: input.title,
    destination: input.destination ?? null,
    startDate: dayToDate(input.startDate),
    endDate: dayToDate(input.endDate),
    validUntil: dayToDate(input.validUntil),
    searchText: searchText(number, input.title, input.destination),
  };
}

export function createQuote(ctx: UserContext, input: CreateQuoteInput): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    const client = await requireClient(ctx, input.clientId);
    const { lines, ...totals } = await priceDocument(ctx, input);
    const enquiryId = await enquiryFor(ctx, input);
    const number = await nextNumber(ctx, 'QT');
    const quote = await ctx.db.quote.create({
      data: {
        number,
        ...heading(number, input),
        ...totals,
        clientId: client.id,
        enquiryId,
        ownerId: ctx.actor.id,
        testUserId: testFlag(ctx),
        createdAt: ctx.clock.now(),
        options: { create: { revision: 1, position: 0, lines: { createMany: { data: lines } } } },
      },
    });
    await recordEvent(ctx, 'quote.created', quote, {
      number,
      amount: totals.total,
      currency: totals.currency,
    });
    await revalueEnquiry(ctx, enquiryId);
    await advanceEnquiry(ctx, enquiryId, 'qualified');
    return getQuote(ctx, quote.id);
  });
}

/** Only a draft is edited in place. A field that is left out stays as it was, the frozen rate included. */
export function updateQuote(ctx: UserContext, input: UpdateQuoteInput): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [input.id]);
    const quote = await requireQuote(ctx, input.id);
    const { id, number, revision } = quote;
    if (quote.status !== 'draft') throw wrongState('quote', quote.status, 'edited');
    if (quote.version !== input.version) throw new AppError('STALE_VERSION', { record: 'quote' });
    if (quote.clientId !== input.clientId) {
      throw invalidField('clientId', 'A quote stays with its client. Write a new one for someone else.');
    }

    const before = quoteSummary(quote);
    const keepsCurrency = (input.currency ?? before.currency) === before.currency;
    const after = { ...before, exchangeRate: keepsCurrency ? before.exchangeRate : null, ...input };
    if (after.startDate && after.endDate && after.endDate < after.startDate) {
      throw invalidField('endDate', 'The end cannot be before the start');
    }
    const { lines, ...totals } = await priceDocument(
      ctx,
      after,
      quote.options.flatMap((option) => option.lines),
    );

    await ctx.db.quoteOption.deleteMany({ where: { quoteId: id, revision } });
    const saved = await ctx.db.quote.update({
      where: { id, status: 'draft', version: input.version },
      data: {
        ...heading(number, after),
        ...totals,
        version: { increment: 1 },
        options: { create: { revision, position: 0, lines: { createMany: { data: lines } } } },
      },
    });
    const { title, destination, startDate, endDate, validUntil } = after;
    const changes = changesBetween(before, { title, destination, startDate, endDate, validUntil, ...totals });
    await recordEvent(ctx, 'quote.updated', saved, {
      number,
      amount: totals.total,
      currency: totals.currency,
      changes,
    });
    await revalueEnquiry(ctx, quote.enquiryId);
    return getQuote(ctx, id);
  });
}
