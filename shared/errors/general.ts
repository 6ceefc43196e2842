import type { Refusals } from './refusals.ts';

export const generalErrors = {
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
  DATABASE_DOWN: [
    'SERVICE_UNAVAILABLE',
    'Lakbay cannot reach its database just now. Try again in a moment; if it goes on, tell your administrator.',
  ],
  QUEUE_DOWN: [
    'CONFLICT',
    'The job queue cannot be reached, so nothing was started. Check Redis and try again.',
  ],
  MAY_BE_SAVED: [
    'CONFLICT',
    'Your earlier try reached Lakbay, and may have been saved. Look for it in another tab, and save again only if it is not there.',
  ],
  IDEMPOTENCY_CONFLICT: [
    'CONFLICT',
    'This request was already recorded as {number}, with other details. Check that record, then start a new one if you need to.',
  ],
} as const satisfies Refusals;
