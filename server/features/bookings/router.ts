import { needs } from '#server/platform/trpc.ts';
import { listBookingsInput } from '#shared/features/bookings.ts';
import { acceptQuoteInput } from '#shared/features/quotes.ts';
import { byId } from '#shared/fields.ts';
import { acceptQuote } from './accept-quote.ts';
import { confirmBooking } from './confirm-booking.ts';
import { getBooking, listBookings } from './read-bookings.ts';

export const bookingsRouter = {
  list: needs('crm:view')
    .input(listBookingsInput.prefault({}))
    .query(({ ctx, input }) => listBookings(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getBooking(ctx, input.id)),
  confirm: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => confirmBooking(ctx, input.id)),
};

/** Joins the quotes router. It lives here because it makes a booking, and quotes know nothing of those. */
export const quoteAcceptance = {
  accept: needs('crm:edit')
    .input(acceptQuoteInput)
    .mutation(({ ctx, input }) => acceptQuote(ctx, input)),
};
