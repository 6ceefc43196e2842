import type { Refusals } from './refusals.ts';

export const tripsErrors = {
  TRIP_TOO_LONG: ['BAD_REQUEST', 'A trip lasts at most {days} days. Check the dates.'],
  TRIP_FULL: ['CONFLICT', 'A trip holds at most {items} items. Remove some, or plan a second trip.'],
  OUTSIDE_TRIP: [
    'BAD_REQUEST',
    '“{title}” is on {day}, but the trip is {dates}. Check the date, or change the trip’s dates first.',
  ],
  TRIP_DAYS_IN_USE: ['CONFLICT', '“{title}” would fall outside these dates. Move or remove it first.'],
  TRIP_BOOKING_CANCELLED: ['CONFLICT', 'Booking {number} is cancelled. Copy the trip to plan it again.'],
  TEST_TRIP: ['CONFLICT', 'Test mode sends nothing to a client. Open the PDF to see what they would get.'],
} as const satisfies Refusals;
