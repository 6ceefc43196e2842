import type { Refusals } from './refusals.ts';

export const calendarFilesErrors = {
  NOT_A_CALENDAR: ['BAD_REQUEST', 'That file is {what}. Choose the .ics file that your calendar exported.'],
  TOO_MANY_EVENTS: [
    'PAYLOAD_TOO_LARGE',
    'That file has more than {limit} events, which is the limit. Export fewer dates at a time.',
  ],
} as const satisfies Refusals;
