import * as z from 'zod';
import { day, id } from '../fields.ts';
import { listInput } from '../lists.ts';

const BOOKING_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled'] as const;

export const byBooking = z.object({ bookingId: id });

export const listBookingsInput = listInput.extend({
  sort: z.enum(['created', 'total']).default('created'),
  status: z.enum(BOOKING_STATUSES).optional(),
  /** Unbilled: has lines that are on no live invoice. Departing: starts in the next 30 days. */
  view: z.enum(['unbilled', 'departing']).optional(),
  clientId: id.optional(),
  ownerId: id.optional(),
  /** Only those that start in this span of days, and are not cancelled. */
  from: day.optional(),
  to: day.optional(),
});
export type ListBookingsInput = z.output<typeof listBookingsInput>;
