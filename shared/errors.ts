type Kind =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'PAYLOAD_TOO_LARGE'
  | 'UNSUPPORTED_MEDIA_TYPE'
  | 'TOO_MANY_REQUESTS'
  | 'INTERNAL_SERVER_ERROR';

/** Every way that Lakbay says no: its kind, and a sentence that says what to do. `{name}` is filled in. */
export const ERRORS = {
  // Anywhere
  BAD_CALL: ['BAD_REQUEST', 'That request could not be read ({problem}). Correct it and send it again.'],
  NOT_JSON: ['UNSUPPORTED_MEDIA_TYPE', 'Send the request with the content type application/json.'],
  INVALID_INPUT: ['BAD_REQUEST', 'Check what you entered. {problem}'],
  NOT_FOUND: [
    'NOT_FOUND',
    'That {record} could not be found. It may have been removed, or the link may be wrong.',
  ],
  STALE_VERSION: [
    'CONFLICT',
    'Someone else changed this {record} while you were editing. Your typing is still here: compare it with theirs before you save again.',
  ],
  WRONG_STATE: [
    'CONFLICT',
    'This {record} is {state}, so it cannot be {act}. Reload to see where it stands.',
  ],
  TOO_LARGE: ['PAYLOAD_TOO_LARGE', 'That is larger than the limit of {limit}. Send less at a time.'],
  UNEXPECTED: [
    'INTERNAL_SERVER_ERROR',
    'Something went wrong on our side. Try again; if it happens again, give your administrator the request id {requestId}.',
  ],

  QUEUE_DOWN: [
    'CONFLICT',
    'The job queue cannot be reached, so nothing was started. Check Redis and try again.',
  ],

  // Access
  SIGNED_OUT: ['UNAUTHORIZED', 'You are signed out. Sign in to continue.'],
  WRONG_CREDENTIALS: ['UNAUTHORIZED', 'That email and password do not match. Check both and try again.'],
  TOO_MANY_ATTEMPTS: ['TOO_MANY_REQUESTS', 'Too many attempts. Wait {wait} and try again.'],
  NOT_ALLOWED: ['FORBIDDEN', 'You do not have permission to do that. Ask your administrator for access.'],
  FOREIGN_ORIGIN: [
    'FORBIDDEN',
    'That request came from another site. Open Lakbay at its own address and try again.',
  ],
  DEAD_LINK: ['NOT_FOUND', 'This link has expired or has already been used. Ask for a new one.'],
  EMAIL_TAKEN: ['CONFLICT', 'Someone already has an account with that email. Use another address.'],

  // Money
  FUTURE_PAYMENT: ['CONFLICT', 'This payment is dated {day}. Verify it on or after that day.'],
  MISSING_RATE: [
    'BAD_REQUEST',
    'There is no {currency} rate for {day}. Enter the pesos that one {currency} buys.',
  ],
  AMOUNT_TOO_LARGE: [
    'BAD_REQUEST',
    'That comes to more than the limit of {limit}. Check the quantities, prices and rates.',
  ],
  QUOTE_NOT_ACCEPTED: [
    'CONFLICT',
    'The client has not accepted this quote. Ask its owner to record their yes first.',
  ],
  NOT_BOOKING_OWNER: [
    'FORBIDDEN',
    'Without finance access you can bill and collect only on your own bookings. Ask the accountant.',
  ],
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
  IDEMPOTENCY_CONFLICT: [
    'CONFLICT',
    'This request was already recorded as {number}, with other details. Check that payment, then start a new one if you need to.',
  ],
  TEST_RECORD: ['CONFLICT', 'Test mode takes no payments. Turn it off to record real money.'],

  // Clients

  // Files and imports
  EMPTY_FILE: ['BAD_REQUEST', 'That file is empty. Export it again and choose the new file.'],
  UNREADABLE_FILE: [
    'BAD_REQUEST',
    'That file is {what}, so it cannot be read. Save it as an Excel workbook (.xlsx) or as CSV, and try again.',
  ],
  FILE_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'That file is over the limit of {limit}. Split it into smaller files and import them one by one.',
  ],
  IMPORT_CHOICE: ['BAD_REQUEST', 'The file has no {missing}. Choose from: {choices}.'],
  IMPORT_NEEDS_NAMES: [
    'BAD_REQUEST',
    'No column holds a name, a company or an email. Say which one does, then import.',
  ],
  IMPORT_NEEDS_DATE_ORDER: [
    'BAD_REQUEST',
    'The birthday {value} in row {row} is ambiguous: it could be day first or month first. {fix}',
  ],
} as const satisfies Record<string, readonly [Kind, string]>;

export type ErrorCode = keyof typeof ERRORS;

/** Messages to show beside fields, by dotted path such as `lines.0.unitPrice`. */
export type FieldErrors = Record<string, string>;

/** What a failed call carries in `error.data`, beside tRPC's own `code` and `httpStatus`. */
export interface ErrorDetails {
  reason: ErrorCode;
  fields: FieldErrors;
  requestId: string;
}
