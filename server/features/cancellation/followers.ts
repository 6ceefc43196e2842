import type { Context } from '#server/platform/context.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import type { Change } from '#shared/features/cancellation.ts';
import { can } from '#shared/permissions.ts';
import { moveEnquiry } from '../enquiries/move-enquiry.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { tasksCancelledWith, type TaskToCancel } from '../tasks/follow-travel.ts';

/** What follows a change outside the booking's money. Whatever is added here is previewed with the rest. */
export interface Followers {
  /** Empty for those who may not see tasks. */
  tasksCancelled: TaskToCancel[];
  enquiryLost: boolean;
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

export async function follow(ctx: Context, booking: Booking, { kind, reason }: Change): Promise<Followers> {
  if (kind !== 'cancel_booking') return { tasksCancelled: [], enquiryLost: false };
  return {
    tasksCancelled: can(ctx.actor, 'operations:view') ? await tasksCancelledWith(ctx, booking.id) : [],
    enquiryLost: await loseEnquiry(ctx, booking, reason),
  };
}
