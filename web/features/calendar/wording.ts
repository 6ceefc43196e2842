import { Cake, CalendarDays, CircleCheck, Flag, type LucideIcon, Plane, Wallet } from 'lucide-react';
import { type Day, formatDay } from '#shared/days.ts';
import type { Layer } from '#shared/features/calendar.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Item = RouterOutputs['calendar']['window']['items'][number];
export type CalendarEvent = RouterOutputs['calendar']['get'];

export const LAYER_LOOKS: Record<Layer, { label: string; noun: string; palette: string; icon: LucideIcon }> =
  {
    events: { label: 'Events', noun: 'Event', palette: 'brand', icon: CalendarDays },
    trips: { label: 'Trips', noun: 'Trip', palette: 'blue', icon: Plane },
    tasks: { label: 'Tasks', noun: 'Task', palette: 'gray', icon: CircleCheck },
    payments: { label: 'Payments due', noun: 'Payment due', palette: 'green', icon: Wallet },
    birthdays: { label: 'Birthdays', noun: 'Birthday', palette: 'sun', icon: Cake },
    holidays: { label: 'Holidays', noun: 'Holiday', palette: 'red', icon: Flag },
  };

export const STATUS_LABELS = { confirmed: 'Confirmed', tentative: 'Tentative', cancelled: 'Cancelled' };

export const calendarLink = (day?: Day): string => `/operations?tab=calendar${day ? `&date=${day}` : ''}`;

/** `Mar 01, 2027, 07:00 – 08:00`, in Manila. */
export function formatWhen(times: Pick<Item, 'startDate' | 'startTime' | 'endDate' | 'endTime'>): string {
  const { startDate, startTime, endDate, endTime } = times;
  const start = [formatDay(startDate), startTime].filter(Boolean).join(', ');
  const isOneDay = startDate === endDate;
  if (isOneDay && startTime === endTime) return start;
  return `${start} – ${[!isOneDay && formatDay(endDate), endTime].filter(Boolean).join(', ')}`;
}
