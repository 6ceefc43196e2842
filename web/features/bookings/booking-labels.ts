import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Statuses } from '#web/features/quotes/statuses.tsx';

export type Booking = RouterOutputs['bookings']['get'];

export const BOOKING_STATUS: Statuses<Booking['status']> = {
  pending: { label: 'Pending', tone: 'warning' },
  confirmed: { label: 'Confirmed', tone: 'success' },
  completed: { label: 'Completed', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'danger' },
};

export type BookingLine = Booking['lines'][number];
export type Place = Booking['travellers'][number];

export const LINE_STATUS: Statuses<BookingLine['status']> = {
  requested: { label: 'Requested', tone: 'warning' },
  confirmed: { label: 'Confirmed', tone: 'info' },
  ticketed: { label: 'Ticketed', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

export const VISA_LABELS: Record<Place['visaStatus'], string> = {
  unchecked: 'Not checked',
  not_needed: 'Not needed',
  needed: 'To apply for',
  applied: 'Applied',
  approved: 'Approved',
  denied: 'Denied',
};

export const PASSPORT_LOCATIONS: Record<Place['passportLocation'], string> = {
  client: 'With the client',
  agency: 'With us',
  embassy: 'At the embassy',
  courier: 'With a courier',
};

const DETAILS: Record<Place['missing'][number], string> = {
  birthDate: 'birth date',
  nationality: 'nationality',
  passportNumber: 'passport number',
  passportExpiry: 'passport expiry',
};

export function missingDetails({ missing }: Place): string {
  return missing.map((detail) => DETAILS[detail]).join(', ');
}

export function travelling({ travellers }: Booking): Place[] {
  return travellers.filter(({ cancelled }) => !cancelled);
}

export function isOpen({ status }: Booking): boolean {
  return status === 'pending' || status === 'confirmed';
}

export function awaitsTickets({ status, ticketingLimit }: BookingLine): boolean {
  return ticketingLimit !== null && (status === 'requested' || status === 'confirmed');
}
