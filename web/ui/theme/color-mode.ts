import { useSyncExternalStore } from 'react';

// public/theme.js sets the class before the first paint, and follows the system while nothing is saved.
const root = document.documentElement;

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(root, { attributeFilter: ['class'] });
  return () => observer.disconnect();
}

export function useIsDark(): boolean {
  return useSyncExternalStore(subscribe, () => root.classList.contains('dark'));
}

export function toggleTheme(): void {
  localStorage.setItem('theme', root.classList.toggle('dark') ? 'dark' : 'light');
}
