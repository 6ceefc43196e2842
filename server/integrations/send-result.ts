import { codeOf } from '#server/platform/errors.ts';

export const SEND_TIMEOUT_MS = 15_000;

/** Deferred, refused and gone have certainly not arrived; unknown may have. Gone means that the address is dead. */
export type SendFailure =
  | { outcome: 'deferred'; problem: string; retryAfterSeconds?: number }
  | { outcome: 'refused' | 'gone' | 'unknown'; problem: string };

export type SendResult = { outcome: 'sent' } | SendFailure;

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY/;

/** Names only the error's code, since its message may quote an address with a token in it. */
export function networkFailure(service: string, error: unknown): SendFailure {
  const code = codeOf(error) ?? codeOf(error instanceof Error ? error.cause : undefined);
  return code && NEVER_CONNECTED.test(code)
    ? { outcome: 'deferred', problem: `${service} could not be reached (${code}).` }
    : { outcome: 'unknown', problem: `${service} gave no answer that could be read.` };
}

/** For a service that is silent about its errors: a gateway's 5xx may come after the message has gone. */
export function outcomeOfStatus(status: number): 'deferred' | 'refused' | 'unknown' {
  if (status === 429 || status === 503) return 'deferred';
  return status < 500 ? 'refused' : 'unknown';
}

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterOf({ headers }: Response, now: Date): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - now.getTime()) / 1000;
  return seconds > 0 ? seconds : undefined;
}
