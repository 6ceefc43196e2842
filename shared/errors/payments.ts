import type { Refusals } from './refusals.ts';

export const paymentsErrors = {
  FUTURE_PAYMENT: ['CONFLICT', 'This payment is dated {day}. Verify it on or after that day.'],
  INVOICE_NOT_PAYABLE: [
    'CONFLICT',
    '{number} is {state}, so it takes no payment. Choose an issued invoice with a balance.',
  ],
  OTHER_CLIENTS_INVOICE: [
    'BAD_REQUEST',
    '{number} is billed to another client. Choose one of this client’s invoices.',
  ],
  ABOVE_BALANCE: [
    'CONFLICT',
    '{number} has only {balance} left to pay. Apply no more than that; the rest stays as the client’s credit.',
  ],
  ABOVE_PAYMENT: [
    'BAD_REQUEST',
    'The invoices would take {allocated}, which is more than the payment of {amount}. Lower what is applied.',
  ],
  MIXED_CURRENCIES: [
    'BAD_REQUEST',
    'Those invoices are in different currencies. Say which currency the payment is in.',
  ],
  OTHER_CLIENTS_BOOKING: [
    'BAD_REQUEST',
    '{number} is another client’s booking. Choose one of this client’s.',
  ],
  ABOVE_CREDIT: ['CONFLICT', 'The client has only {credit} of credit. Apply no more than that.'],
  ABOVE_REFUNDABLE: [
    'CONFLICT',
    'Only {refundable} of {number} is left to refund. Refund no more than that.',
  ],
  PAYMENT_HAS_REFUND: ['CONFLICT', '{number} has a refund, {refund}. Void the refund first.'],
  TEST_RECORD: ['CONFLICT', 'Test mode takes no payments. Turn it off to record real money.'],
} as const satisfies Refusals;
