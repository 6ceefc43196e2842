import * as z from 'zod';
import { clearable, day, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { END_BEFORE_START, endsAfterStart, planInput, pricedDocument } from './quotes.ts';

const BOOKING_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled'] as const;
export const MAX_TRAVELLERS = 200;

export const byBooking = z.object({ bookingId: id });

export const listBookingsInput = listInput.extend({
  sort: z.enum(['created', 'total']).default('created'),
  status: z.enum(BOOKING_STATUSES).optional(),
  /** Unbilled: has lines that are on no live invoice. Departing: starts in the next 30 days. */
  view: z
    .enum([
      'unbilled',
      'departing',
      'travelling',
      'unconfirmed',
      'to_ticket',
      'passports',
      'visas',
      'passport_held',
    ])
    .optional(),
  clientId: id.optional(),
  ownerId: id.optional(),
  /** Only those that start in this span of days, and are not cancelled. */
  from: day.optional(),
  to: day.optional(),
});
export type ListBookingsInput = z.output<typeof listBookingsInput>;

export const bookingFields = z.object({
  title: requiredText(200),
  destination: clearable(text(200)),
  startDate: clearable(day),
  endDate: clearable(day),
  domestic: z.boolean().optional(),
});

export const createBookingInput = pricedDocument
  .extend({
    ...bookingFields.shape,
    plan: planInput.optional(),
    idempotencyKey: requiredText(200).optional(),
  })
  .refine(endsAfterStart, END_BEFORE_START);
export type CreateBookingInput = z.output<typeof createBookingInput>;

export const bookingEdits = bookingFields.partial().extend({
  ownerId: id.optional(),
  /** When the departure moves, the lines' own dates move by as many days. */
  moveLines: z.boolean().optional(),
});
export const updateBookingInput = bookingEdits.extend({ id, version });
export type UpdateBookingInput = z.output<typeof updateBookingInput>;

export const addTravellersInput = byBooking.extend({
  travellerIds: z
    .array(id)
    .min(1, 'Choose at least one traveller')
    .max(MAX_TRAVELLERS, `Choose at most ${MAX_TRAVELLERS} travellers`),
});
export type AddTravellersInput = z.output<typeof addTravellersInput>;

/** `id` is the traveller's place on the booking. */
export const trackTravellerInput = z.object({
  id,
  visaStatus: z.enum(['unchecked', 'not_needed', 'needed', 'applied', 'approved', 'denied']).optional(),
  passportLocation: z.enum(['client', 'agency', 'embassy', 'courier']).optional(),
});
export type TrackTravellerInput = z.output<typeof trackTravellerInput>;

const instant = z.iso
  .datetime({ offset: true, error: 'Enter a real date and time' })
  .regex(/^2[01]/, 'Enter a real date and time');

export const ticketNumber = clearable(text(60));

/** What is left out stays as it is. */
export const reservationFields = z.object({
  status: z.enum(['requested', 'confirmed', 'ticketed']).optional(),
  confirmationNumber: clearable(text(60)),
  ticketingLimit: clearable(instant),
  startDate: clearable(day),
  endDate: clearable(day),
  supplierId: clearable(id),
  /** Why one supplier replaces another. */
  reason: clearable(text(500)),
  supplierDueDate: day.optional(),
  /** By their places on the booking. With nobody, the line is for the whole party. */
  travellers: z
    .array(z.object({ id, ticketNumber }))
    .max(MAX_TRAVELLERS, `Choose at most ${MAX_TRAVELLERS} travellers`)
    .optional(),
});
export const updateLineInput = reservationFields.extend({ id, version });
export type UpdateLineInput = z.output<typeof updateLineInput>;

export const vouchersPath = (bookingId: string, lineId?: string): string =>
  `/pdf/vouchers/${bookingId}${lineId ? `?line=${lineId}` : ''}`;
