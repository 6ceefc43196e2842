import type { Refusals } from './refusals.ts';

export const openingErrors = {
  NO_START_DAY: ['CONFLICT', 'Choose the start day first.'],
  START_DAY_IN_USE: [
    'CONFLICT',
    'Balances are entered for this start day. Take them back before you change it.',
  ],
  ACCOUNT_ALREADY_OPENED: ['CONFLICT', '{name} has an opening balance. Take that back to enter another.'],
  OLD_NUMBER_TAKEN: ['CONFLICT', 'There is already an invoice numbered {number}.'],
  OPENING_IN_USE: ['CONFLICT', 'The supplier has been paid for this. Void that payment first.'],
} as const satisfies Refusals;
