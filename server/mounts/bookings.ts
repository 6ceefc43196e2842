import { lineEditing } from '#server/features/booking-overview/router.ts';
import { bookingsRouter } from '#server/features/bookings/router.ts';
import { vouchersRoute } from '#server/features/bookings/vouchers-pdf.ts';
import type { Mount } from './mount.ts';

export const bookingsMount = {
  procedures: {
    bookings: { ...bookingsRouter, ...lineEditing },
  },
  routes: [vouchersRoute],
  handlers: [],
} satisfies Mount;
