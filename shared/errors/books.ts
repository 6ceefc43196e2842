import type { Refusals } from './refusals.ts';

export const booksErrors = {
  ACCOUNT_RETIRED: ['CONFLICT', '{name} is retired. Choose another account, or bring that one back first.'],
  TOO_MANY_ACCOUNTS: [
    'CONFLICT',
    'There can be at most {limit} accounts. Rename one that you no longer use.',
  ],
  ACCOUNT_NAME_TAKEN: ['CONFLICT', 'There is already an account called {name}. Choose another name.'],
  ACCOUNT_IN_USE: ['CONFLICT', '{name} cannot be retired yet: {obstacle}.'],
  METHOD_NEEDS_ACCOUNT: [
    'CONFLICT',
    '{method} payments must land somewhere. Tick {method} on another account, and it leaves this one.',
  ],
  BOOKS_IN_TEST_MODE: ['CONFLICT', 'Test mode never changes the books. Switch it off first.'],
  RECEIPT_UNREADABLE: [
    'BAD_REQUEST',
    'A receipt must be a PDF or a photo (JPEG, PNG or WebP). Choose another file.',
  ],
  MONTH_NOT_ENDED: ['CONFLICT', '{month} has not ended. Close it from the first day of the next month.'],
  MONTH_OUT_OF_ORDER: [
    'CONFLICT',
    'Months are closed in order, and reopened from the latest. {act} {month} first.',
  ],
  MONTH_HAS_UNVERIFIED: [
    'CONFLICT',
    'Verify or reject {payments} dated in or before {month}, then close it.',
  ],
  MONTH_NEEDS_STATEMENT: ['BAD_REQUEST', 'Enter the balance of {name} at the end of {month}.'],
  MONTH_NEEDS_NOTE: [
    'BAD_REQUEST',
    'The checklist still shows {warnings}. Put that right, or say why the month may close anyway.',
  ],
} as const satisfies Refusals;
