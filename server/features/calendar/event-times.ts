import { invalidField } from '#server/platform/errors.ts';
import { addDays, DAY_MS, daysBetween, HOUR_MS, TIME_ZONE } from '#shared/days.ts';
import type { CreateEventInput } from '#shared/features/calendar.ts';
import { fromWall, toWall } from '#shared/recurrence-rule.ts';
import { changeZone, inManila, lengthOf, type Times } from './series.ts';

type Typed = Pick<CreateEventInput, 'startDate' | 'startTime' | 'endDate' | 'endTime'>;

/** What was typed in Manila time, on the clocks of a zone. With no end time it lasts `usualLength`. */
export function typedTimes(
  { startDate, startTime, endDate, endTime }: Typed,
  zone: string,
  usualLength = HOUR_MS,
): Times {
  const lastDay = endDate ?? startDate;
  if (lastDay < startDate) throw invalidField('endDate', 'The end cannot be before the start');
  if (!startTime) {
    if (endTime) throw invalidField('startTime', 'Enter a start time, or clear the end time');
    return { allDay: true, start: `${startDate}T00:00:00`, end: `${addDays(lastDay, 1)}T00:00:00` };
  }
  const start = `${startDate}T${startTime}:00`;
  const end = endTime
    ? `${lastDay}T${endTime}:00`
    : fromWall(toWall(start) + daysBetween(startDate, lastDay) * DAY_MS + usualLength);
  if (end < start) throw invalidField('endTime', 'The end cannot be before the start');
  const [first, last] = [changeZone(start, TIME_ZONE, zone), changeZone(end, TIME_ZONE, zone)];
  // Where clocks go back, a later moment can read earlier.
  return { allDay: false, start: first, end: last < first ? first : last };
}

/** The new times, or null when they stay. A start that moves without an end takes the end along. */
export function editedTimes(current: Times, zone: string, input: Partial<Typed>): Times | null {
  const was = inManila(current, zone);
  const fields = ['startDate', 'startTime', 'endDate', 'endTime'] as const;
  if (fields.every((field) => input[field] === undefined || input[field] === was[field])) return null;

  const { startDate = was.startDate, startTime = was.startTime } = input;
  if (startTime && was.startTime && input.endDate === undefined && input.endTime === undefined)
    return typedTimes({ startDate, startTime }, zone, Math.min(lengthOf(current), 300 * 365 * DAY_MS));
  const {
    endDate = addDays(startDate, Math.min(daysBetween(was.startDate, was.endDate), 300 * 365)),
    endTime = startTime && was.endTime,
  } = input;
  return typedTimes({ startDate, startTime, endDate, endTime }, zone);
}
