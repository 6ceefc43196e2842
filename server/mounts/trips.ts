import { flightReading } from '#server/features/flights/router.ts';
import { followBookingDates, followBookingStatus } from '#server/features/trips/follow-booking.ts';
import { tripsRouter } from '#server/features/trips/router.ts';
import { tripRoutes } from '#server/features/trips/routes.ts';
import type { Mount } from './mount.ts';

export const tripsMount = {
  procedures: { trips: { ...tripsRouter, ...flightReading } },
  routes: tripRoutes,
  handlers: [followBookingStatus, followBookingDates],
} satisfies Mount;
