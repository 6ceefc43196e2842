import { inTransaction, testFlag, type UserContext } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError, invalidField, wrongState } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate, MINUTE_MS } from '#shared/days.ts';
import type { CreateQuoteInput, UpdateQuoteInput } from '#shared/features/quotes.ts';
import { requireClient } from '../clients/read-clients.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { priceOptions } from './price-options.ts';
import { enquiryFor, revalueEnquiry } from './quote-enquiry.ts';
import { quoteSummary, type QuoteView } from './quote-view.ts';
import { getQuote, requireQuote } from './read-quotes.ts';

const SITTING_MS = 30 * MINUTE_MS;

type NewQuote = Omit<Prisma.QuoteUncheckedCreateInput, 'number' | 'searchText' | 'ownerId' | 'createdAt'>;
type Wording = Pick<
  NewQuote,
  Exclude<
    keyof CreateQuoteInput,
    'clientId' | 'enquiryId' | 'currency' | 'exchangeRate' | 'lines' | 'options'
  >
>;

function wording(input: CreateQuoteInput): Wording {
  const { title, destination, adults, children, inclusions, exclusions, terms, packagePrice, plan } = input;
  return {
    title,
    destination,
    adults,
    children,
    inclusions,
    exclusions,
    terms,
    packagePrice,
    plan,
    startDate: dayToDate(input.startDate),
    endDate: dayToDate(input.endDate),
    validUntil: dayToDate(input.validUntil),
  };
}

/** Numbers a new draft and gives it to the actor. Call it in a transaction. */
export async function insertQuote(ctx: UserContext, data: NewQuote): Promise<QuoteView> {
  const number = await nextNumber(ctx, 'QT');
  const quote = await ctx.db.quote.create({
    data: {
      ...data,
      number,
      searchText: searchText(number, data.title, data.destination),
      ownerId: ctx.actor.id,
      testUserId: testFlag(ctx),
      createdAt: ctx.clock.now(),
    },
  });
  await recordEvent(ctx, 'quote.created', quote, {
    number,
    amount: Number(quote.total),
    currency: quote.currency,
  });
  await revalueEnquiry(ctx, quote.enquiryId);
  await advanceEnquiry(ctx, quote.enquiryId, 'qualified');
  return getQuote(ctx, quote.id);
}

export function createQuote(ctx: UserContext, input: CreateQuoteInput): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    const client = await requireClient(ctx, input.clientId);
    const { options, ...totals } = await priceOptions(ctx, input);
    return insertQuote(ctx, {
      ...wording(input),
      ...totals,
      clientId: client.id,
      enquiryId: await enquiryFor(ctx, input),
      options: { create: options },
    });
  });
}

/** True when the quote's latest event already says that this person is writing it. */
async function isSameSitting(ctx: UserContext, id: string): Promise<boolean> {
  const last = await ctx.db.event.findFirst({
    where: { recordType: 'quote', recordId: id },
    orderBy: { id: 'desc' },
  });
  return (
    last?.actorId === ctx.actor.id &&
    ['quote.created', 'quote.updated', 'quote.revised'].includes(last.type) &&
    ctx.clock.now().getTime() - last.occurredAt.getTime() < SITTING_MS
  );
}

/** Only a draft is edited in place. A field that is left out stays as it was, the frozen rate included. */
export function updateQuote(ctx: UserContext, input: UpdateQuoteInput): Promise<QuoteView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [input.id]);
    const quote = await requireQuote(ctx, input.id);
    const { id, number, revision, status } = quote;
    if (status !== 'draft') throw wrongState('quote', status === 'pending' ? 'sent' : status, 'edited');
    if (quote.version !== input.version) throw new AppError('STALE_VERSION', { record: 'quote' });
    if (quote.clientId !== input.clientId) {
      throw invalidField('clientId', 'A quote stays with its client. Duplicate it for someone else.');
    }

    const before = quoteSummary(quote);
    const keepsCurrency = (input.currency ?? before.currency) === before.currency;
    const after = { ...before, exchangeRate: keepsCurrency ? before.exchangeRate : null, ...input };
    if (after.startDate && after.endDate && after.endDate < after.startDate) {
      throw invalidField('endDate', 'The end cannot be before the start');
    }
    const { options, ...totals } = await priceOptions(ctx, after, quote);

    await ctx.db.quoteOption.deleteMany({ where: { quoteId: id, revision } });
    const saved = await ctx.db.quote.update({
      where: { id, status: 'draft', version: input.version },
      data: {
        ...wording(after),
        ...totals,
        searchText: searchText(number, after.title, after.destination),
        version: { increment: 1 },
        options: { create: options },
      },
    });
    if (!input.autosave || !(await isSameSitting(ctx, id))) {
      const { title, destination, startDate, endDate, validUntil } = after;
      const changes = changesBetween(before, {
        title,
        destination,
        startDate,
        endDate,
        validUntil,
        ...totals,
      });
      await recordEvent(ctx, 'quote.updated', saved, {
        number,
        amount: totals.total,
        currency: totals.currency,
        changes,
      });
    }
    await revalueEnquiry(ctx, quote.enquiryId);
    return getQuote(ctx, id);
  });
}
