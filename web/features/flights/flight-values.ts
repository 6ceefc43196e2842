import * as z from 'zod';
import { type Airport, airportCode, durationProblem, type Segment } from '#shared/features/flights.ts';
import { clock, day, requiredText } from '#shared/fields.ts';
import { localClock, localDay, type LocalTime, minutesBetween } from '#shared/zones.ts';

export const flightForm = z
  .object({
    flight: requiredText(10).toUpperCase(),
    from: airportCode,
    to: airportCode,
    fromAirport: z.custom<Airport>().optional(),
    toAirport: z.custom<Airport>().optional(),
    departureDay: day,
    departureTime: clock,
    arrivalDay: day,
    arrivalTime: clock,
    pnr: z.string().nullable(),
    warnings: z.array(z.string()),
  })
  .transform((values, { issues }): Segment => {
    const { flight, from, to, fromAirport, toAirport, pnr } = values;
    const refuse = (field: string, message: string): never => {
      issues.push({ code: 'custom', path: [field], message, input: values });
      return z.NEVER;
    };
    if (!fromAirport || !toAirport) return refuse(fromAirport ? 'to' : 'from', 'Choose an airport');
    if (from === to) return refuse('to', 'Choose another airport');

    const departs: LocalTime = `${values.departureDay}T${values.departureTime}`;
    const arrives: LocalTime = `${values.arrivalDay}T${values.arrivalTime}`;
    const minutes = minutesBetween(departs, fromAirport.zone, arrives, toAirport.zone);
    const problem = durationProblem(minutes);
    if (problem) return refuse('arrivalDay', problem);
    return { flight, from, to, fromAirport, toAirport, departs, arrives, minutes, pnr };
  });

export const pasteForm = z.object({
  text: z.string(),
  flights: z.array(flightForm).min(1, 'Paste a display with at least one flight.'),
});

export type PasteValues = z.input<typeof pasteForm>;
type FlightValues = z.input<typeof flightForm>;

export const BLANK_FLIGHT: FlightValues = {
  flight: '',
  from: '',
  to: '',
  departureDay: '',
  departureTime: '',
  arrivalDay: '',
  arrivalTime: '',
  pnr: null,
  warnings: [],
};

export function flightValues(segment: Segment & { warnings: string[] }): FlightValues {
  const { departs, arrives, minutes: _minutes, ...rest } = segment;
  return {
    ...rest,
    departureDay: localDay(departs),
    departureTime: localClock(departs),
    arrivalDay: localDay(arrives),
    arrivalTime: localClock(arrives),
  };
}
