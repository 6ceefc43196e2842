import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { activateClient } from '../clients/activate-client.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { revalueEnquiry } from '../quotes/quote-enquiry.ts';
import { OPEN_STATUSES, requireQuote } from '../quotes/read-quotes.ts';

/** Records the client's yes. However often it is called, the quote has one booking. */
export function acceptQuote(ctx: Context, id: string): Promise<{ bookingId: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [id]);
    const quote = await requireQuote(ctx, id);
    if (quote.booking) return { bookingId: quote.booking.id };

    const { count } = await ctx.db.quote.updateMany({
      where: { id, status: { in: OPEN_STATUSES } },
      data: { status: 'accepted', version: { increment: 1 } },
    });
    if (count === 0) throw wrongState('quote', quote.status, 'accepted');

    const { clientId, ownerId, title, destination, startDate, endDate } = quote;
    const { currency, exchangeRate, total, baseTotal, testUserId } = quote;
    const lines = quote.options
      .flatMap((option) => option.lines)
      .map(({ id: _id, optionId: _optionId, supplier: _supplier, ...line }) => line);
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
      },
    });

    if (!testUserId) await activateClient(ctx, clientId);
    await recordEvent(ctx, 'quote.accepted', quote, { number: quote.number });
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
