import type { Refusals } from './refusals.ts';

export const salesErrors = {
  ASK_FOR_RATE: [
    'BAD_REQUEST',
    'This item needs a {currency} rate. Ask finance to enter one, then save again.',
  ],
  MISSING_RATE: [
    'BAD_REQUEST',
    'There is no {currency} rate for {day}. Enter the pesos that one {currency} buys.',
  ],
  AMOUNT_TOO_LARGE: [
    'BAD_REQUEST',
    'That comes to more than the limit of {limit}. Check the quantities, prices and rates.',
  ],
  QUOTE_EXPIRED: [
    'CONFLICT',
    'This quote was valid until {day}. It needs a new version before it can be accepted.',
  ],
  QUOTE_REPLACED: [
    'CONFLICT',
    'This version of the quote has been replaced. Only the latest one can be accepted.',
  ],
  QUOTE_UNFINISHED: ['CONFLICT', 'This quote is not ready. {problem}'],
  CHOOSE_OPTION: ['BAD_REQUEST', 'Say which of this quote’s options is accepted: {options}.'],
  OTHER_OPTION_ACCEPTED: [
    'CONFLICT',
    'This quote was already accepted with “{option}”, so no other option can be. A change needs a new quote.',
  ],
  QUOTE_NOT_ACCEPTED: [
    'CONFLICT',
    'The client has not accepted this quote. Ask its owner to record their yes first.',
  ],
  NOT_BOOKING_OWNER: [
    'FORBIDDEN',
    'Without finance access you can bill and collect only on your own bookings. Ask the accountant.',
  ],
} as const satisfies Refusals;
