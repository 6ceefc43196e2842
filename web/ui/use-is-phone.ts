import { useSyncExternalStore } from 'react';

// Below the theme's `md` breakpoint.
const phone = matchMedia('(max-width: 767.98px)');

function subscribe(onChange: () => void): () => void {
  phone.addEventListener('change', onChange);
  return () => phone.removeEventListener('change', onChange);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => phone.matches);
}
