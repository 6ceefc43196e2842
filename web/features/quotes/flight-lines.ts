import { formatDay } from '#shared/days.ts';
import type { Airport, Segment } from '#shared/features/flights.ts';
import { formatDuration, formatLocalTime, localClock, localDay } from '#shared/zones.ts';
import { type LinesForm, type LineValues, newLine } from './document-values.ts';

const place = ({ city, name, code }: Airport): string =>
  `${city ?? name.replace(/( International)? Airport$/, '')} (${code})`;

function describeFlight({ flight, fromAirport, toAirport, departs, arrives, minutes }: Segment): string {
  const day = localDay(arrives) === localDay(departs) ? '' : `${formatDay(localDay(arrives))} `;
  const times = `${formatLocalTime(departs)} to ${day}${localClock(arrives)}`;
  return `${flight} ${place(fromAirport)} to ${place(toAirport)}, ${times} (${formatDuration(minutes)})`;
}

/** A line for each flight, for everyone who travels. One fare covers a journey, so only the first waits for a price. */
export function flightLines(segments: Segment[], { adults, children }: LinesForm): LineValues[] {
  return segments.map((segment, index) => {
    const [startDate, lands] = [localDay(segment.departs), localDay(segment.arrives)];
    return newLine({
      description: describeFlight(segment),
      quantity: String((adults || 0) + (children || 0) || 1),
      unitPrice: index === 0 ? null : 0,
      startDate,
      // Eastward over the date line, a flight can land on the day before.
      endDate: lands < startDate ? startDate : lands,
    });
  });
}
