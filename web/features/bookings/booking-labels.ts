import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Statuses } from '#web/features/quotes/statuses.tsx';

export type Booking = RouterOutputs['bookings']['get'];

export const BOOKING_STATUS: Statuses<Booking['status']> = {
  pending: { label: 'Pending', tone: 'warning' },
  confirmed: { label: 'Confirmed', tone: 'success' },
  completed: { label: 'Completed', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'danger' },
};
