import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate } from '#shared/days.ts';
import { type AcceptQuoteInput, optionTitle } from '#shared/features/quotes.ts';
import { splitByPlan } from '#shared/instalments.ts';
import { describeLine } from '#shared/lines.ts';
import { sellLines } from '../books/sell-lines.ts';
import { activateClient } from '../clients/activate-client.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { acceptableOption } from '../quotes/acceptable-option.ts';
import { revalueEnquiry } from '../quotes/quote-enquiry.ts';
import { optionTotals, planOf } from '../quotes/quote-view.ts';
import { OPEN_STATUSES, requireQuote } from '../quotes/read-quotes.ts';

/** Records the client's yes. However often it is called, the quote has one booking. */
export function acceptQuote(ctx: Context, input: AcceptQuoteInput): Promise<{ bookingId: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [input.id]);
    const quote = await requireQuote(ctx, input.id);
    const option = await acceptableOption(ctx, quote, input);
    if (quote.booking) return { bookingId: quote.booking.id };

    const { total, baseTotal } = optionTotals(option);
    await ctx.db.quote.update({
      where: { id: quote.id, status: { in: OPEN_STATUSES } },
      data: {
        status: 'accepted',
        chosenOption: option.position,
        total,
        baseTotal,
        version: { increment: 1 },
      },
    });

    const { clientId, ownerId, title, destination, startDate, endDate } = quote;
    const { currency, exchangeRate, testUserId } = quote;
    const lines = option.lines.map(
      ({ id: _id, optionId: _option, supplier: _supplier, ageGroup, ...line }) => ({
        ...line,
        description: describeLine({ ...line, ageGroup }),
      }),
    );
    const instalments = splitByPlan(Number(total), planOf(quote)).map(({ dueDate, amount }, position) => ({
      position,
      amount,
      dueDate: dayToDate(dueDate),
    }));
    const number = await nextNumber(ctx, 'BK');
    const booking = await ctx.db.booking.create({
      data: {
        number,
        clientId,
        ownerId,
        title,
        destination,
        startDate,
        endDate,
        currency,
        exchangeRate,
        total,
        baseTotal,
        testUserId,
        quoteId: quote.id,
        soldById: ownerId,
        searchText: searchText(number, title, destination),
        createdAt: ctx.clock.now(),
        lines: { createMany: { data: lines } },
        instalments: { createMany: { data: instalments } },
      },
    });

    if (!testUserId) {
      await activateClient(ctx, clientId);
      await sellLines(ctx, { bookingId: booking.id });
    }
    await recordEvent(ctx, 'quote.accepted', quote, {
      number: quote.number,
      reason: quote.options.length > 1 ? `Chose ${optionTitle(option.name, option.position)}` : undefined,
    });
    await recordEvent(
      ctx,
      'booking.created',
      { ...booking, bookingId: booking.id },
      { number, amount: Number(total), currency },
    );
    await revalueEnquiry(ctx, quote.enquiryId);
    await advanceEnquiry(ctx, quote.enquiryId, 'booked');
    return { bookingId: booking.id };
  });
}
