import { inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { formatMoney } from '#shared/currency.ts';
import type { AcceptByLinkInput } from '#shared/features/quote-links.ts';
import { linkTo } from '#shared/links.ts';
import { acceptQuote } from '../bookings/accept-quote.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { notify } from '../notifications/notify.ts';
import { ownerOrManagers } from '../users/recipients.ts';
import { followQuoteLink } from './open-link.ts';
import { readPublicOffer } from './public-offer.ts';

/** The client's own yes. Given twice, it makes one booking and one notice. */
export async function acceptByLink(request: RequestContext, input: AcceptByLinkInput): Promise<void> {
  const { ctx, quote } = await followQuoteLink(request, input.token);
  const { id, number, revision, clientId } = quote;
  await inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Quote', [id]);
    const wasBooked = await ctx.db.booking.count({ where: { quoteId: id } });
    const { bookingId } = await acceptQuote(ctx, { id, revision, optionId: input.optionId });
    if (wasBooked) return;

    const { clientName, options, currency } = await readPublicOffer(ctx, quote);
    const option = found(
      options.find(({ chosen }) => chosen),
      'option',
    );
    const booking = await requireBooking(ctx, bookingId);
    const choice = options.length > 1 ? `“${option.name}” of ${number}` : number;
    await recordEvent(ctx, 'quote.accepted_by_link', quote, { number });
    await notify(ctx, await ownerOrManagers(ctx, quote.ownerId, 'crm:view'), {
      type: 'booking',
      priority: 'high',
      title: 'Quote accepted',
      message: `${clientName} accepted ${choice}, for ${formatMoney(option.total, currency)}.`,
      sharedMessage: `${clientName} accepted ${choice}.`,
      needs: 'crm:view',
      actionUrl: linkTo.booking(bookingId),
      actionText: 'View booking',
      clientId,
      metadata: { quoteId: id, bookingId, bookingNumber: booking.number, clientName, status: booking.status },
    });
  });
}
