import type { ChangeKind } from '#shared/features/cancellation.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';

export type Preview = RouterOutputs['changes']['preview'];
export type Line = Booking['lines'][number];
export type Place = Booking['travellers'][number];

export const CONFIRM_LABELS: Record<ChangeKind, string> = {
  cancel_booking: 'Cancel booking',
  cancel_traveller: 'Cancel for this traveller',
  cancel_line: 'Cancel line',
  change: 'Change booking',
};

export const REQUEST_WORDS: Record<ChangeKind, string> = {
  cancel_booking: 'cancel this booking',
  cancel_traveller: 'cancel for one traveller',
  cancel_line: 'cancel a line',
  change: 'change this booking',
};
