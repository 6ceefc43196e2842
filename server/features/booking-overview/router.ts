import { needs } from '#server/platform/trpc.ts';
import { updateLineInput } from '#shared/features/bookings.ts';
import { updateLine } from './update-line.ts';

/** Joins the bookings router. It lives here because it reaches payables, which bookings know nothing of. */
export const lineEditing = {
  updateLine: needs('crm:edit')
    .input(updateLineInput)
    .mutation(({ ctx, input }) => updateLine(ctx, input)),
};
