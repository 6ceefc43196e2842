import type { Refusals } from './refusals.ts';

export const payablesErrors = {
  ABOVE_LINE_COST: ['CONFLICT', '“{line}” costs only {cost}. Take no more than that off its cost.'],
  ABOVE_SUPPLIER_BALANCE: [
    'CONFLICT',
    '“{line}” has only {balance} left to settle. Enter no more than that, or correct the line first.',
  ],
  MIXED_SUPPLIER_LINES: [
    'BAD_REQUEST',
    'Those lines differ in supplier or currency. Record one payment for each.',
  ],
  SUPPLIER_MONEY_MOVED: [
    'CONFLICT',
    'Money has already moved on “{line}”. Void those supplier payments before changing its supplier or currency.',
  ],
  SUPPLIER_REFUND_STANDS: [
    'CONFLICT',
    'The supplier has refunded part of what was paid for “{line}”. Void that refund first.',
  ],
  SUPPLIER_LINE_MOVED: [
    'CONFLICT',
    '“{line}” now has another supplier or currency. Change it back before you void this.',
  ],
  NO_SUPPLIER_TAX_WITHHELD: ['CONFLICT', 'No tax was withheld from {number}, so it takes no Form 2307.'],
} as const satisfies Refusals;
