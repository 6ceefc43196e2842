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

  PDF_TOO_SLOW: [
    'CONFLICT',
    'The PDF was not ready after {seconds} seconds. Try again; if it happens again, shorten the document.',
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
  CODE_NEEDED: ['UNAUTHORIZED', 'Enter the code from your authenticator app, or a recovery code.'],
  WRONG_CODE: ['BAD_REQUEST', 'That code is wrong or has already been used. Try the next one.'],
  WRONG_PASSWORD: ['BAD_REQUEST', 'That is not your current password. Check it and try again.'],
  OWN_ACCOUNT: ['CONFLICT', 'This is your own account. Change it on your profile page.'],
  NO_ACCOUNT_MAIL: [
    'CONFLICT',
    'Email is not set up, so no link can be sent. Ask your administrator to {act}.',
  ],
  EMAIL_TAKEN: ['CONFLICT', 'Someone already has an account with that email. Use another address.'],

  // Team
  LAST_ADMIN: ['CONFLICT', 'That would leave no active admin. Make someone else an admin first.'],
  NEEDS_SUCCESSOR: ['BAD_REQUEST', '{name} has {work}. Choose a colleague to take over.'],
  UNFIT_SUCCESSOR: [
    'BAD_REQUEST',
    'Choose another active colleague, whose roles let them edit these records.',
  ],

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
  ALREADY_MERGED: ['CONFLICT', 'That client has already been merged into another. Open them to see which.'],
  MERGE_OUTDATED: [
    'CONFLICT',
    'Someone changed one of these clients a moment ago, so nothing was merged. Check the values again.',
  ],
  CLIENT_BUSY: ['CONFLICT', 'Someone else is working on this client, so nothing was changed. Try again.'],
  OPEN_BUSINESS: ['CONFLICT', '{name} cannot be {act} yet: {reasons}. Settle that first.'],
  PASSPORT_HIDDEN: [
    'FORBIDDEN',
    'Only someone who may see passport numbers can replace or remove one. Ask a manager.',
  ],
  LIST_NAME_TAKEN: ['CONFLICT', 'You already have a list with that name. Choose another.'],
  TOO_MANY_LISTS: ['CONFLICT', 'You have {limit} saved lists, which is the limit. Delete one first.'],
  TOO_MANY_TAGS: ['BAD_REQUEST', '{name} would have more than {limit} tags. Remove some of theirs first.'],

  ENQUIRY_MOVED: [
    'CONFLICT',
    'This enquiry has moved to {stage} in the meantime. Move it from there if you still want to.',
  ],

  // Contracts
  CONTRACT_INCOMPLETE: [
    'BAD_REQUEST',
    'This contract cannot be sent yet. {gaps} Fill in what is missing, or change the text.',
  ],
  CONTRACT_CHANGED: [
    'CONFLICT',
    'Someone changed this contract a moment ago. Reload and read it before you send it.',
  ],
  TEST_CONTRACT: ['CONFLICT', 'Test mode sends no email. Copy the link instead.'],
  ALREADY_SIGNED: [
    'CONFLICT',
    'This contract has already been signed. Reload the page to download your copy.',
  ],

  // Links for clients
  DEAD_CLIENT_LINK: [
    'NOT_FOUND',
    'The link may be incomplete, or may have expired or been withdrawn. Ask your travel agent for a new one.',
  ],
  TEST_QUOTE: ['CONFLICT', 'Test mode sends nothing, so a test quote has no link. Download its PDF instead.'],
  CLIENT_LINKS_OFF: [
    'CONFLICT',
    'Client links are off. An administrator can turn them on under Settings, Client links.',
  ],

  // Mail
  MAIL_NOT_SET_UP: ['CONFLICT', 'Mail is not set up. An administrator can do that under Settings, Mail.'],
  MAIL_SET_ON_SERVER: [
    'CONFLICT',
    'Mail is set by SMTP_URL on the server. Change it there, and restart Lakbay.',
  ],

  // Files and imports
  NOT_AN_IMAGE: [
    'BAD_REQUEST',
    'That file is not a whole PNG, JPEG or WebP image. Save it as one, and try again.',
  ],
  IMAGE_TOO_LARGE: ['PAYLOAD_TOO_LARGE', 'That image is over the limit of {limit}. Choose a smaller one.'],
  STORAGE_FAILED: [
    'CONFLICT',
    'The file could not be saved, so nothing was changed. Ask your administrator to check the server’s storage.',
  ],
  STORAGE_UNREACHABLE: [
    'CONFLICT',
    'The file could not be fetched just now. Try again, or ask your administrator to check the server’s storage.',
  ],
  EMPTY_DOCUMENT: ['BAD_REQUEST', 'That file is empty. Save or scan it again, and choose the new file.'],
  DOCUMENT_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'That file is over the limit of {limit}. Scan it at a lower quality, or split it into parts.',
  ],
  PASSPORT_SCAN: ['FORBIDDEN', 'Only someone who may see passports can file a passport scan. Ask a manager.'],
  FILE_DAMAGED: [
    'NOT_FOUND',
    'That file is missing or damaged on the server. Upload it again, or ask your administrator to restore it.',
  ],
  EMPTY_FILE: ['BAD_REQUEST', 'That file is empty. Export it again and choose the new file.'],
  UNREADABLE_FILE: [
    'BAD_REQUEST',
    'That file is {what}, so it cannot be read. Save it as an Excel workbook (.xlsx) or as CSV, and try again.',
  ],
  FILE_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'That file is over the limit of {limit}. Split it into smaller files and import them one by one.',
  ],
  EXPORT_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'This list has {rows}, and one export takes at most {limit}. Filter it, and export it in parts.',
  ],
  IMPORT_CHOICE: ['BAD_REQUEST', 'The file has no {missing}. Choose from: {choices}.'],
  IMPORT_NEEDS_NAMES: [
    'BAD_REQUEST',
    'No column holds a name, a company or an email. Say which one does, then import.',
  ],
  IMPORT_NEEDS_COLUMN: ['BAD_REQUEST', 'No column holds {what}. Say which one does, then import.'],
  IMPORT_NEEDS_ANSWER: ['BAD_REQUEST', '{doubt} {fix}'],
  PASS_THROUGH_HIDES_COST: [
    'FORBIDDEN',
    'Making this pass-through would erase a cost that you cannot see. Ask a colleague who can see costs.',
  ],
  IMPORT_NEEDS_DATE_ORDER: [
    'BAD_REQUEST',
    'The {what} {value} in row {row} is ambiguous: it could be day first or month first. {fix}',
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
