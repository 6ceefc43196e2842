import { BedDouble, Bus, type LucideIcon, MapPin, Plane, StickyNote, Utensils } from 'lucide-react';
import type { ItemKind, TripStatus } from '#shared/features/trips.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Statuses } from '#web/features/quotes/statuses.tsx';

export type Trip = RouterOutputs['trips']['get'];
export type TripDay = Trip['days'][number];
export type TripItem = TripDay['items'][number];

export const TRIPS_PATH = '/operations?tab=trip-planner';

export const TRIP_STATUS: Statuses<TripStatus> = {
  planning: { label: 'Planning', tone: 'warning' },
  confirmed: { label: 'Confirmed', tone: 'success' },
  ongoing: { label: 'Ongoing', tone: 'info' },
  completed: { label: 'Completed', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'danger' },
};

export const KIND_LOOKS: Record<ItemKind, { icon: LucideIcon; palette: string }> = {
  flight: { icon: Plane, palette: 'blue' },
  stay: { icon: BedDouble, palette: 'brand' },
  transfer: { icon: Bus, palette: 'blue' },
  activity: { icon: MapPin, palette: 'green' },
  meal: { icon: Utensils, palette: 'sun' },
  note: { icon: StickyNote, palette: 'gray' },
};
