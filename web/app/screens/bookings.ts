import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const bookingsScreens: Screens = {
  tabs: [
    {
      section: '/crm',
      id: 'bookings',
      label: 'Bookings',
      Content: lazily(async () => (await import('#web/features/bookings/booking-list.tsx')).BookingList),
    },
  ],
  pages: [
    {
      path: '/bookings/new',
      needs: ['crm:create'],
      Page: lazily(async () => (await import('#web/features/bookings/new-booking-page.tsx')).NewBookingPage),
    },
    {
      path: '/bookings/:id',
      needs: ['crm:view'],
      Page: lazily(async () => (await import('#web/features/booking-overview/booking-page.tsx')).BookingPage),
    },
  ],
};
