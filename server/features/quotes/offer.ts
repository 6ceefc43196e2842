import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { QuoteStatus } from '#server/platform/generated/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { dateToDay, type Day, formatDay, manilaDay } from '#shared/days.ts';
import { optionTitle } from '#shared/features/quotes.ts';
import { type Instalment, splitByPlan } from '#shared/instalments.ts';
import { describeLine, PAID_DIRECT_NOTE } from '#shared/lines.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { billedLineView, type BilledLineView } from './line-view.ts';
import { optionTotal, planOf, termsView, type TermsView } from './quote-view.ts';
import { requireQuote } from './read-quotes.ts';
import { checkFinished, lapsedOn } from './readiness.ts';

interface OfferedOption {
  id: string;
  name: string;
  chosen: boolean;
  /** With `packagePrice`, their prices are not for the client's eyes. */
  lines: (BilledLineView & { startDate: Day | null; endDate: Day | null })[];
  total: Minor;
  instalments: Instalment[];
}

/** A quote with no cost, margin or supplier. */
export interface Offer extends TermsView {
  id: string;
  number: string;
  revision: number;
  /** Expired from the day after `validUntil`, whether or not the daily run has come. A draft is not on offer yet. */
  status: QuoteStatus;
  /** A newer revision has taken its place. */
  replaced: boolean;
  clientId: string;
  clientName: string;
  title: string;
  destination: string | null;
  startDate: Day | null;
  endDate: Day | null;
  /** The day it was sent, or today while it is a draft. */
  date: Day;
  validUntil: Day | null;
  currency: Currency;
  options: OfferedOption[];
}

/** The quote as its client may see it: the latest revision, unless an earlier one is named. */
export async function readOffer(ctx: Context, quoteId: string, revision?: number): Promise<Offer> {
  const quote = await requireQuote(ctx, quoteId, revision);
  const { id, number, status, clientId, title, destination, currency } = quote;
  return {
    id,
    number,
    clientId,
    title,
    destination,
    currency,
    revision: quote.revision,
    status: status === 'pending' && lapsedOn(ctx, quote) ? 'expired' : status,
    replaced: quote.revision <= quote.earlier.length,
    clientName: quote.client.name,
    startDate: dateToDay(quote.startDate),
    endDate: dateToDay(quote.endDate),
    date: manilaDay(quote.sentAt ?? (status === 'draft' ? ctx.clock.now() : quote.createdAt)),
    validUntil: dateToDay(quote.validUntil),
    ...termsView(quote),
    options: quote.options.map((option) => ({
      id: option.id,
      name: optionTitle(option.name, option.position),
      chosen: option.position === quote.chosenOption,
      lines: option.lines.map((line) => ({
        ...billedLineView(line),
        description:
          line.kind === 'paid_direct' ? `${describeLine(line)}. ${PAID_DIRECT_NOTE}.` : describeLine(line),
        startDate: dateToDay(line.startDate),
        endDate: dateToDay(line.endDate),
      })),
      total: optionTotal(option),
      instalments: splitByPlan(optionTotal(option), planOf(quote)),
    })),
  };
}

/** Freezes a draft as the revision on offer. Sending it again, or after the client's yes, changes nothing. */
export function sendQuote(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [id]);
    const quote = await requireQuote(ctx, id);
    const { status, number, currency } = quote;
    if (status === 'pending' || status === 'accepted') return;
    if (status !== 'draft') throw wrongState('quote', status, 'sent');

    for (const option of quote.options) checkFinished(quote, option);
    const lapsed = lapsedOn(ctx, quote);
    if (lapsed) {
      const problem = `Its last valid day, ${formatDay(lapsed)}, has passed. Choose a later one.`;
      throw new AppError('QUOTE_UNFINISHED', { problem });
    }

    await ctx.db.quote.update({
      where: { id, status: 'draft' },
      data: { status: 'pending', sentAt: ctx.clock.now(), version: { increment: 1 } },
    });
    await recordEvent(ctx, 'quote.sent', quote, {
      number,
      revision: quote.revision,
      amount: Number(quote.total),
      currency,
    });
    await advanceEnquiry(ctx, quote.enquiryId, 'quote_sent');
  });
}
