import type { Refusals } from './refusals.ts';

export const calendarErrors = {
  SERIES_CANNOT_MOVE: [
    'CONFLICT',
    'This series follows a pattern that cannot be moved there as a whole. Move one occurrence, or edit the series and choose how it repeats.',
  ],
  TOO_MANY_EXCEPTIONS: [
    'CONFLICT',
    'A series can have {limit} changed and {limit} removed occurrences. End this one and start another.',
  ],
} as const satisfies Refusals;
