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
export function watchedFetch(url: RequestInfo | URL, options?: object): Promise<Response> {
  const { signal, ...rest } = (options ?? {}) as RequestInit;
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort());
  const watch = setInterval(() => void isReachable().then((is) => is || stop.abort()), PATIENCE_MS);
  return fetch(url, { ...rest, signal: stop.signal }).finally(() => clearInterval(watch));
}
