import * as z from 'zod';
import { daysBetween, TIME_ZONE } from '#shared/days.ts';
import type { City } from '#shared/features/tools.ts';
import {
  formatDuration,
  instantToLocal,
  isZone,
  localDay,
  type LocalTime,
  minutesBetween,
} from '#shared/zones.ts';

export const MANILA: City = { name: 'Manila', zone: TIME_ZONE };
export const MAX_CITIES = 12;

const USUAL_CITIES: City[] = [
  { name: 'Tokyo', zone: 'Asia/Tokyo' },
  { name: 'Dubai', zone: 'Asia/Dubai' },
  { name: 'London', zone: 'Europe/London' },
  { name: 'Los Angeles', zone: 'America/Los_Angeles' },
  { name: 'Sydney', zone: 'Australia/Sydney' },
];

const keptCities = z
  .array(z.object({ name: z.string().max(200), zone: z.string().refine(isZone) }))
  .max(MAX_CITIES);

/** What the browser kept, or the usual ones if that is missing or damaged. */
export function readCities(kept: string | null): City[] {
  try {
    return keptCities.parse(JSON.parse(kept ?? ''));
  } catch {
    return USUAL_CITIES;
  }
}

export const cityKey = ({ zone, name }: City): string => `${zone} ${name}`;

export function cityOfKey(key: string): City {
  const [zone = '', ...name] = key.split(' ');
  return { zone, name: name.join(' ') };
}

interface CityTime {
  local: LocalTime;
  /** Both are measured from Manila. */
  daysAhead: number;
  minutesAhead: number;
}

export function timeIn(zone: string, instant: Date): CityTime {
  const [local, manila] = [instantToLocal(instant, zone), instantToLocal(instant, TIME_ZONE)];
  return {
    local,
    daysAhead: daysBetween(localDay(manila), localDay(local)),
    minutesAhead: minutesBetween(manila, 'UTC', local, 'UTC'),
  };
}

export function describeGap(minutesAhead: number): string {
  if (minutesAhead === 0) return 'Same as Manila';
  return `${formatDuration(Math.abs(minutesAhead))} ${minutesAhead > 0 ? 'ahead of' : 'behind'} Manila`;
}
