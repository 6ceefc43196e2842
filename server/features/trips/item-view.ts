import type { TripItem } from '#server/platform/generated/client.ts';
import { addDays, type Day } from '#shared/days.ts';
import { formatTripDay, formatZone } from '#shared/features/trips.ts';
import { plural } from '#shared/text.ts';
import { formatDuration, localToInstant, minutesBetween } from '#shared/zones.ts';

/** An item as it is stored, before it has a place in a trip. */
export type PlannedItem = Omit<TripItem, 'id' | 'tripId' | 'position' | 'version'>;
type Timing = Pick<TripItem, 'day' | 'time' | 'zone' | 'endsAfter' | 'endTime' | 'endZone'>;

/** All that a client is told of an item. */
export interface ItineraryItem extends Pick<
  TripItem,
  | 'id'
  | 'kind'
  | 'title'
  | 'time'
  | 'zone'
  | 'place'
  | 'endTime'
  | 'endZone'
  | 'endPlace'
  | 'reference'
  | 'details'
> {
  day: Day;
  endDay: Day;
  /** Where it is, or from where to where. */
  where: string;
  /** How long it lasts and when it ends, in words. */
  span: string;
}

export function startsAt(tripStart: Day, { day, time, zone }: Timing): Date | null {
  return time ? localToInstant(`${addDays(tripStart, day)}T${time}`, zone) : null;
}

export function endsAt(tripStart: Day, { day, endsAfter, endTime, endZone }: Timing): Date | null {
  return endTime ? localToInstant(`${addDays(tripStart, day + endsAfter)}T${endTime}`, endZone) : null;
}

export const lastDayOf = ({ day, endsAfter }: Timing): number => day + Math.max(endsAfter, 0);

function spanOf({ kind, time, zone, endsAfter, endTime, endZone }: TripItem, day: Day, endDay: Day): string {
  const end = [
    endsAfter !== 0 && formatTripDay(endDay),
    endTime,
    endTime && endZone !== zone && formatZone(endZone),
  ]
    .filter(Boolean)
    .join(' ');
  if (kind === 'stay') return `${plural(endsAfter, 'night')} · Check out ${end}`;
  const minutes =
    time && endTime ? minutesBetween(`${day}T${time}`, zone, `${endDay}T${endTime}`, endZone) : 0;
  const verb = kind === 'flight' || kind === 'transfer' ? 'Arrives' : 'Until';
  return [end && `${verb} ${end}`, minutes > 0 && formatDuration(minutes)].filter(Boolean).join(' · ');
}

export function itineraryItem(tripStart: Day, item: TripItem): ItineraryItem {
  const { id, kind, title, time, zone, place, endTime, endZone, endPlace, reference, details } = item;
  const day = addDays(tripStart, item.day);
  const endDay = addDays(day, item.endsAfter);
  return {
    id,
    kind,
    title,
    day,
    time,
    zone,
    place,
    endDay,
    endTime,
    endZone,
    endPlace,
    reference,
    details,
    where: place && endPlace ? `${place} to ${endPlace}` : endPlace ? `To ${endPlace}` : (place ?? ''),
    span: spanOf(item, day, endDay),
  };
}
