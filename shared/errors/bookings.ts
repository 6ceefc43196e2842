import type { Refusals } from './refusals.ts';

export const bookingsErrors = {
  NOT_YOUR_BOOKING: ['FORBIDDEN', 'Only the booking’s owner or {others} can change that.'],
  TRAVELLER_ON_LINE: [
    'CONFLICT',
    '{name} is on “{line}”. Take them off that line first, or cancel their place.',
  ],
  TRAVELLER_BOOKED: ['CONFLICT', 'This traveller is on booking {number}. Take them off it first.'],
  NO_VOUCHER: [
    'CONFLICT',
    'A voucher needs a line that the supplier has confirmed. Mark the line as confirmed first.',
  ],
} as const satisfies Refusals;
