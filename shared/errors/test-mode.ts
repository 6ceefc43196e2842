import type { Refusals } from './refusals.ts';

export const testModeErrors = {
  NOW_IN_TEST_MODE: [
    'CONFLICT',
    'Nothing was saved: test mode was turned on after this page was opened. Turn it off to save this.',
  ],
  NOW_IN_REAL_MODE: [
    'CONFLICT',
    'Nothing was saved: test mode was turned off after this page was opened. Turn it on to save this as a test.',
  ],
} as const satisfies Refusals;
