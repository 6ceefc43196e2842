import type { Context } from '#server/platform/context.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import type { Change } from '#shared/features/cancellation.ts';
import { can } from '#shared/permissions.ts';
import { maySeeBilling } from '../bookings/billing-rights.ts';
import { moveEnquiry } from '../enquiries/move-enquiry.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { milesTakenBack } from '../loyalty/take-back.ts';
import { tasksCancelledWith, type TaskToCancel } from '../tasks/follow-travel.ts';
import type { BookingState } from './booking-state.ts';
import { refundsOf } from './refunds-due.ts';

/** What follows a change outside the booking's money. Whatever is added here is previewed with the rest. */
export interface Followers {
  /** Empty for those who may not see tasks. */
  tasksCancelled: TaskToCancel[];
  enquiryLost: boolean;
  /** They go as the refunds are paid, and stay if the money is kept as credit. Zero for those who may not see billing. */
  milesTakenBack: number;
}

/** An enquiry is lost with its last booking. */
async function loseEnquiry(ctx: Context, { quoteId }: Booking, reason: string): Promise<boolean> {
  if (!quoteId) return false;
  const enquiry = await ctx.db.enquiry.findFirst({
    where: {
      ...visibleEnquiries(),
      stage: { not: 'lost' },
      quotes: { some: { id: quoteId }, none: { booking: { status: { not: 'cancelled' } } } },
    },
  });
  if (enquiry)
    await moveEnquiry(ctx, { id: enquiry.id, stage: 'lost', reason: `Booking cancelled: ${reason}` });
  return enquiry !== null;
}

async function milesAtStake(ctx: Context, after: BookingState): Promise<number> {
  if (!maySeeBilling(ctx, after.booking)) return 0;
  let miles = 0;
  for (const { paymentId, amount } of refundsOf(after)) miles += await milesTakenBack(ctx, paymentId, amount);
  return miles;
}

export async function follow(
  ctx: Context,
  after: BookingState,
  { kind, reason }: Change,
): Promise<Followers> {
  const { booking } = after;
  const miles = await milesAtStake(ctx, after);
  if (kind !== 'cancel_booking') return { tasksCancelled: [], enquiryLost: false, milesTakenBack: miles };
  return {
    tasksCancelled: can(ctx.actor, 'operations:view') ? await tasksCancelledWith(ctx, booking.id) : [],
    enquiryLost: await loseEnquiry(ctx, booking, reason),
    milesTakenBack: miles,
  };
}
