import type { Refusals } from './refusals.ts';

export const taxErrors = {
  QUARTER_NOT_BEGUN: ['BAD_REQUEST', 'Q{quarter} {year} has not begun. Choose an earlier quarter.'],
  QUARTER_CLOSED: [
    'FORBIDDEN',
    'A quarter of {year} is closed, and this would change its tax. Ask an admin to save it.',
  ],
  REWORKS_CLOSED_QUARTER: [
    'CONFLICT',
    'A quarter of {year} is closed, and this may change its tax. Confirm that you mean to rework it.',
  ],
} as const satisfies Refusals;
