import * as z from 'zod';
import { createEventInput } from '#shared/features/calendar.ts';
import { readRepeat, repeatFields } from './repeat.ts';
import type { CalendarEvent } from './wording.ts';

export const eventForm = createEventInput
  .omit({ rule: true })
  .extend({ ...repeatFields.shape, allDay: z.boolean() })
  .refine(({ allDay, startTime }) => allDay || startTime, { path: ['startTime'], error: 'Required' })
  .refine(({ until, count }) => !until || !count, {
    path: ['count'],
    error: 'Give a last day or a number, not both',
  })
  .refine(({ repeat, until, startDate }) => repeat === 'never' || !until || until >= startDate, {
    path: ['until'],
    error: 'The repeat cannot end before the event starts',
  });
export type EventValues = z.input<typeof eventForm>;

export function eventValues(event: CalendarEvent, shown: CalendarEvent['series']): EventValues {
  const { title, description, location, status, startDate, startTime, endDate, endTime } = shown;
  return {
    title,
    description: description ?? '',
    location: location ?? '',
    status,
    allDay: startTime === null,
    startDate,
    startTime,
    // Left blank, the end follows the start to another day.
    endDate: endDate === startDate ? null : endDate,
    endTime,
    clientId: event.client?.id ?? null,
    isPrivate: event.isPrivate,
    ...readRepeat(shown),
  };
}
