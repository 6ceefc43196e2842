import { CALL_KEY_HEADER } from '#shared/call-key.ts';
import { newKey } from './form/new-key.ts';

const PATIENCE_MS = 20_000;

/** Whether the server answers at all. What it says of its database does not matter here. */
export function isReachable(): Promise<boolean> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  return fetch('/healthz', { signal: stop.signal, credentials: 'omit' })
    .then(({ status }) => status !== 502 && status !== 504)
    .catch(() => false)
    .finally(() => clearTimeout(timer));
}

/**
 * A dead line can leave a request hanging for minutes, and honest work can take as long. So a slow call has no time
 * limit, and is given up only once the server answers nothing else either.
 */
function watchedFetch(url: string, { signal, ...rest }: RequestInit): Promise<Response> {
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort());
  const watch = setInterval(() => void isReachable().then((is) => is || stop.abort()), PATIENCE_MS);
  return fetch(url, { ...rest, signal: stop.signal }).finally(() => clearInterval(watch));
}

/** The latest change, if it got no answer. The server may have made it all the same. */
let unanswered: { call: string; key: string } | undefined;

async function sendChange(url: string, request: RequestInit): Promise<Response> {
  const call = JSON.stringify([url, request.body]);
  const change = { call, key: unanswered?.call === call ? unanswered.key : newKey() };
  unanswered = undefined;
  const headers = new Headers(request.headers);
  headers.set(CALL_KEY_HEADER, change.key);
  try {
    const response = await watchedFetch(url, { ...request, headers });
    // The line can also drop in the middle of the answer, and a proxy can give up on it.
    await response.clone().arrayBuffer();
    if (response.status > 500) unanswered = change;
    return response;
  } catch (error) {
    unanswered = change;
    throw error;
  }
}

/** `fetch` for procedures. Saving again after a lost answer repeats the same change, and does not make a second one. */
export function fetchCall(url: string, request: RequestInit = {}): Promise<Response> {
  // The session is kept alive in the background, which must not count as the person moving on.
  const isChange = request.method === 'POST' && !url.startsWith('/trpc/auth.');
  return isChange ? sendChange(url, request) : watchedFetch(url, request);
}
