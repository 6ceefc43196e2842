import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { requireBooking } from './read-bookings.ts';

/** Whatever changes a booking, its lines or its travellers starts here, so those changes take turns. */
export async function lockBooking(ctx: Context, id: string): Promise<Booking> {
  await lockRows(ctx.db, 'Booking', [id]);
  return requireBooking(ctx, id);
}

export function recordBookingEvent(
  ctx: Context,
  what: string,
  booking: Booking,
  data: Prisma.InputJsonObject = {},
): Promise<void> {
  return recordEvent(
    ctx,
    `booking.${what}`,
    { ...booking, bookingId: booking.id },
    { number: booking.number, ...data },
  );
}
