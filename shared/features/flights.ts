import * as z from 'zod';
import { day, requiredText, text } from '../fields.ts';
import { isZone, type LocalTime } from '../zones.ts';

const MAX_DISPLAY_LENGTH = 20_000;
export const MAX_SEGMENTS = 40;
const MAX_FLIGHT_HOURS = 48;

export interface Airport {
  code: string;
  name: string;
  /** Known for the main airports whose name does not say it. */
  city: string | null;
  country: string;
  zone: string;
}

/** One flight. Each time is local to its airport. */
export interface Segment {
  flight: string;
  from: string;
  to: string;
  departs: LocalTime;
  arrives: LocalTime;
  fromAirport: Airport;
  toAirport: Airport;
  minutes: number;
  /** The airline's record locator. */
  pnr: string | null;
}

export const zone = z.string().refine(isZone, 'Choose a time zone from the list');

export const airportCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, 'Enter the three letters of an airport');

export const readFlightsInput = z.object({ text: requiredText(MAX_DISPLAY_LENGTH), today: day.optional() });
export const searchAirportsInput = z.object({ search: text(100) });

/** Why no flight can last this long, if none can. */
export function durationProblem(minutes: number): string | undefined {
  if (minutes <= 0) return 'It would land before it takes off';
  return minutes > MAX_FLIGHT_HOURS * 60 ? `It would take more than ${MAX_FLIGHT_HOURS} hours` : undefined;
}
