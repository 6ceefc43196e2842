import type { ErrorCode, ErrorDetails, FieldErrors } from '#shared/errors.ts';

export interface Refusal {
  message: string;
  reason?: ErrorCode;
  fields: FieldErrors;
}

export const UNREACHABLE = 'Lakbay could not be reached. Check your connection and try again.';

/** Turns whatever a call threw into a sentence for the person, and messages for their fields. */
export function readRefusal(error: unknown): Refusal {
  if (!(error instanceof Error)) return { message: UNREACHABLE, fields: {} };
  const { data } = error as { data?: Partial<ErrorDetails> };
  const unanswered = error.name === 'TRPCClientError' && !data;
  return {
    message: unanswered ? UNREACHABLE : error.message,
    reason: data?.reason,
    fields: data?.fields ?? {},
  };
}
