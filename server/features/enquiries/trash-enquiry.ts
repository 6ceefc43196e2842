import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { getEnquiry, visibleEnquiries } from './read-enquiries.ts';

function setTrashed(ctx: Context, id: string, trashed: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const enquiry = await getEnquiry(ctx, id);
    const { count } = await ctx.db.enquiry.updateMany({
      where: { ...visibleEnquiries(trashed ? undefined : 'trash'), id },
      data: { trashedAt: trashed ? ctx.clock.now() : null },
    });
    const type = trashed ? 'enquiry.trashed' : 'enquiry.restored';
    if (count > 0) await recordEvent(ctx, type, enquiry, { destination: enquiry.destination });
  });
}

/** Its quotes and bookings stay. */
export function trashEnquiry(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, true);
}

export function restoreEnquiry(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, false);
}
