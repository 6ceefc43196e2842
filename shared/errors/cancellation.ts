import type { Refusals } from './refusals.ts';

export const cancellationErrors = {
  PREVIEW_OUTDATED: [
    'CONFLICT',
    'The booking or its money changed after this preview, so nothing was done. Check the new figures.',
  ],
  CHANGE_NEEDS_FINANCE: [
    'FORBIDDEN',
    'This change moves money that is already in the books. Ask finance to approve it.',
  ],
  CHANGE_ALREADY_REQUESTED: [
    'CONFLICT',
    'Another change to this booking is waiting for finance. Drop that request first.',
  ],
  LAST_TRAVELLER: ['CONFLICT', 'Nobody else is travelling. Cancel the whole booking instead.'],
  CREDIT_FOLLOWS_CHANGE: [
    'CONFLICT',
    '{number} came from a change to the booking. To charge the client again, add a line to the booking.',
  ],
  CREDIT_BEFORE_CHANGE: [
    'CONFLICT',
    'A line was changed after {number}, and that change counted on it. To charge the client again, add a line to the booking, or write a new invoice.',
  ],
} as const satisfies Refusals;
