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
  TEST_NOT_PACKAGED: ['CONFLICT', 'The catalogue is real, so a test quote cannot be saved as a package.'],
  NOTHING_TO_TEST: ['CONFLICT', 'Test mode is for those who can make quotes, invoices or trips.'],
} as const satisfies Refusals;
