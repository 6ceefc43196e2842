import type { ReactNode } from 'react';
import type { Day } from '#shared/days.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { Notice } from '#web/ui/notice.tsx';

export const BOOKING_STAYS = 'Its booking keeps its dates, ticketing limits and deadlines.';

type Dates = Record<'startDate' | 'endDate', Day | null>;

interface Props {
  trip: Record<'startDate' | 'endDate', Day> & { number: string };
  booking: Dates & { number: string };
}

/** One of several trips may fill only a part of its booking, so only days outside the booking's are pointed out. */
export function isOutside(trip: Props['trip'], { startDate, endDate }: Dates): boolean {
  if (!startDate) return false;
  return trip.startDate < startDate || (endDate ? trip.endDate > endDate : trip.startDate !== startDate);
}

export function DatesApart({ trip, booking }: Props): ReactNode {
  return (
    <Notice tone="warning">
      Trip {trip.number} is for {formatDates(trip)}, but booking {booking.number} is for{' '}
      {formatDates(booking)}. Passport checks and Deadlines go by the booking. If the journey has moved, edit
      the booking’s dates and check its ticketing limits and due dates.
    </Notice>
  );
}
