import type { Refusals } from './refusals.ts';

export const googleCalendarErrors = {
  CALENDAR_NOT_CONNECTED: ['CONFLICT', 'Google Calendar not authenticated'],
} as const satisfies Refusals;
