import { type Context, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordBookingEvent } from './lock-booking.ts';
import { requireBooking, visibleBookings } from './read-bookings.ts';

export function confirmBooking(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [booking] = await ctx.db.booking.updateManyAndReturn({
      where: { ...visibleBookings(ctx), id, status: 'pending' },
      data: { status: 'confirmed', version: { increment: 1 } },
    });
    if (!booking) throw wrongState('booking', (await requireBooking(ctx, id)).status, 'confirmed');
    await recordBookingEvent(ctx, 'confirmed', booking);
  });
}
