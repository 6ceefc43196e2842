import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { dayToDate } from '#shared/days.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { returning } from './booking-filters.ts';
import { recordBookingEvent } from './lock-booking.ts';

/** Every confirmed booking whose day of return is over, however long ago. */
export async function completeBookings(ctx: Context): Promise<void> {
  const over = { status: 'confirmed', ...returning({ lt: dayToDate(today(ctx.clock)) }) } as const;
  const due = await ctx.db.booking.findMany({
    where: over,
    select: { id: true, quote: { select: { enquiryId: true } } },
  });
  for (const { id, quote } of due) {
    await inTransaction(ctx, async (ctx) => {
      const [booking] = await ctx.db.booking.updateManyAndReturn({
        where: { ...over, id },
        data: { status: 'completed', version: { increment: 1 } },
      });
      if (!booking) return;
      await recordBookingEvent(ctx, 'completed', booking);
      await advanceEnquiry(ctx, quote?.enquiryId ?? null, 'travelled');
    });
  }
}
