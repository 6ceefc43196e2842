import { needs } from '#server/platform/trpc.ts';
import { byBooking } from '#shared/features/bookings.ts';
import { applyChangeInput, changeInput } from '#shared/features/cancellation.ts';
import { byId } from '#shared/fields.ts';
import { maySeeBilling } from '../bookings/billing-rights.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { changeBooking, previewChange } from './change-booking.ts';
import { dropRequest, readRequest, requestChange } from './change-requests.ts';
import { keepAsCredit, refundsDueOn } from './refunds-due.ts';

const changes = needs('crm:edit', 'finance:create');

export const changesRouter = {
  // A mutation, because a change is too long for an address.
  preview: changes.input(changeInput).mutation(({ ctx, input }) => previewChange(ctx, input)),
  make: changes.input(applyChangeInput).mutation(({ ctx, input }) => changeBooking(ctx, input)),
  request: needs('crm:edit')
    .input(changeInput)
    .mutation(async ({ ctx, input }) => {
      // Finance is never asked for what cannot be done.
      await previewChange(ctx, input);
      await requestChange(ctx, input);
    }),
  drop: changes.input(byBooking).mutation(({ ctx, input }) => dropRequest(ctx, input.bookingId)),
  open: needs('crm:view')
    .input(byBooking)
    .query(async ({ ctx, input: { bookingId } }) => {
      const booking = await requireBooking(ctx, bookingId);
      return {
        request: await readRequest(ctx, bookingId),
        refunds: maySeeBilling(ctx, booking) ? await refundsDueOn(ctx, bookingId) : [],
      };
    }),
  keepAsCredit: needs('finance:edit')
    .input(byId)
    .mutation(({ ctx, input }) => keepAsCredit(ctx, input.id)),
};
