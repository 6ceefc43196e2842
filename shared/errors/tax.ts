import type { Refusals } from './refusals.ts';

export const taxErrors = {
  QUARTER_NOT_BEGUN: ['BAD_REQUEST', 'Q{quarter} {year} has not begun. Choose an earlier quarter.'],
} as const satisfies Refusals;
