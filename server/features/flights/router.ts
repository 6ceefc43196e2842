import { needs } from '#server/platform/trpc.ts';
import { manilaDay } from '#shared/days.ts';
import { readFlightsInput, searchAirportsInput } from '#shared/features/flights.ts';
import { searchAirports } from './airports.ts';
import { readFlights } from './read-flights.ts';

/** Mounted under `trips`. Quotes use them too. */
export const flightReading = {
  // A mutation only so that a long display travels in the body. It stores nothing.
  readFlights: needs('crm:view', 'operations:view')
    .input(readFlightsInput)
    .mutation(({ ctx, input }) => readFlights(input.text, input.today ?? manilaDay(ctx.clock.now()))),
  airports: needs('crm:view', 'operations:view')
    .input(searchAirportsInput)
    .query(({ input }) => searchAirports(input.search)),
};
