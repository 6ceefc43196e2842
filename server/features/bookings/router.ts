import { needs } from '#server/platform/trpc.ts';
import {
  addTravellersInput,
  createBookingInput,
  listBookingsInput,
  trackTravellerInput,
  updateBookingInput,
} from '#shared/features/bookings.ts';
import { acceptQuoteInput } from '#shared/features/quotes.ts';
import { byId } from '#shared/fields.ts';
import { acceptQuote } from './accept-quote.ts';
import { addTravellers, removeTraveller, trackTraveller } from './booking-travellers.ts';
import { confirmBooking } from './confirm-booking.ts';
import { createBooking } from './create-booking.ts';
import { getBooking, listBookings } from './read-bookings.ts';
import { updateBooking } from './update-booking.ts';

export const bookingsRouter = {
  list: needs('crm:view')
    .input(listBookingsInput.prefault({}))
    .query(({ ctx, input }) => listBookings(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getBooking(ctx, input.id)),
  create: needs('crm:create')
    .input(createBookingInput)
    .mutation(({ ctx, input }) => createBooking(ctx, input)),
  update: needs('crm:edit')
    .input(updateBookingInput)
    .mutation(({ ctx, input }) => updateBooking(ctx, input)),
  addTravellers: needs('crm:edit')
    .input(addTravellersInput)
    .mutation(({ ctx, input }) => addTravellers(ctx, input)),
  trackTraveller: needs('crm:edit')
    .input(trackTravellerInput)
    .mutation(({ ctx, input }) => trackTraveller(ctx, input)),
  removeTraveller: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => removeTraveller(ctx, input.id)),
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
