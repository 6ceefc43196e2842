import type { OAuthResult } from '#shared/features/google.ts';

// Both Lakbay's opener policy and Google's cut the popup off from its opener, so they talk through local storage.
const KEY = 'google_oauth_result';

export function storeResult(result: OAuthResult): void {
  localStorage.setItem(KEY, JSON.stringify(result));
}

export function forgetResult(): void {
  localStorage.removeItem(KEY);
}

/** Returns the way to stop listening. */
export function onResult(listener: (result: OAuthResult) => void): () => void {
  const hear = ({ key, newValue }: StorageEvent): void => {
    if (key === KEY && newValue) listener(JSON.parse(newValue) as OAuthResult);
  };
  window.addEventListener('storage', hear);
  return () => window.removeEventListener('storage', hear);
}
