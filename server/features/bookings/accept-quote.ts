import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { type AcceptQuoteInput, optionTitle } from '#shared/features/quotes.ts';
import { describeLine } from '#shared/lines.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { acceptableOption } from '../quotes/acceptable-option.ts';
import { revalueEnquiry } from '../quotes/quote-enquiry.ts';
import { optionTotals, planOf } from '../quotes/quote-view.ts';
import { OPEN_STATUSES, requireQuote } from '../quotes/read-quotes.ts';
import { insertBooking, plannedInstalments } from './insert-booking.ts';
import { looksDomestic } from './looks-domestic.ts';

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
    await recordEvent(ctx, 'quote.accepted', quote, {
      number: quote.number,
      reason: quote.options.length > 1 ? `Chose ${optionTitle(option.name, option.position)}` : undefined,
    });
    const booking = await insertBooking(ctx, {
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
      domestic: await looksDomestic({ title, destination, lines }),
      lines: { createMany: { data: lines } },
      instalments: plannedInstalments(Number(total), planOf(quote)),
    });
    await revalueEnquiry(ctx, quote.enquiryId);
    await advanceEnquiry(ctx, quote.enquiryId, 'booked');
    return { bookingId: booking.id };
  });
}
