import type { Refusals } from './refusals.ts';

export const invoicesErrors = {
  NOTHING_TO_BILL: [
    'CONFLICT',
    'There is nothing to bill: the client pays every line direct to its supplier.',
  ],
  BILLED_AS_BOOKED: ['CONFLICT', 'This invoice takes its lines and currency from its booking.'],
  ABOVE_CREDITABLE: ['BAD_REQUEST', 'Only {left} of “{line}” is left to credit.'],
  OPENING_NOT_REMINDED: [
    'CONFLICT',
    'This invoice was carried over as an opening balance, and is never reminded.',
  ],
  NO_BILLING_EMAIL: ['BAD_REQUEST', '{name} has no email address. Enter one to send to.'],
  TEST_NOT_EMAILED: ['CONFLICT', 'Test mode sends no email. Open the PDF to see what the client would get.'],
  STATEMENT_TOO_LONG: ['BAD_REQUEST', 'This period has more than {limit} entries. Choose a shorter one.'],
} as const satisfies Refusals;
