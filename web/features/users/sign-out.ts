import { trpcClient } from '#web/app/trpc.ts';
import { liveDrafts, waitingDrafts } from '#web/ui/form/drafts.ts';
import { toaster } from '#web/ui/toast.ts';
import { confirmDiscard, unsavedForms } from '#web/ui/unsaved-work.tsx';

const FAREWELLS = {
  'signed out': {
    type: 'success',
    title: 'Signed Out',
    description: 'You have been successfully signed out',
  },
  // These two stay until they are read: the person was probably away.
  idle: {
    type: 'error',
    title: 'Session Expired',
    description: 'You have been logged out due to inactivity.',
    duration: Infinity,
  },
  ended: {
    type: 'error',
    title: 'Signed Out',
    description: 'Your session has ended. Sign in to continue.',
    duration: Infinity,
  },
};
export type Farewell = keyof typeof FAREWELLS;

const FAREWELL = 'farewell';
const SIGNED_OUT_AT = 'signed_out_at';
const PATIENCE_MS = 10_000;

/** Ends the session on the server, and tells this browser's other tabs. */
export async function signOutEverywhere(): Promise<void> {
  await trpcClient.auth.signOut.mutate(undefined, { signal: AbortSignal.timeout(PATIENCE_MS) });
  localStorage.setItem(SIGNED_OUT_AT, String(Date.now()));
}

export function onSignOutElsewhere(listener: () => void): () => void {
  const check = ({ key }: StorageEvent): unknown => key === SIGNED_OUT_AT && listener();
  addEventListener('storage', check);
  return () => removeEventListener('storage', check);
}

/** Blanks the page at once. A full page load then leaves none of this person's data in memory for the next one. */
export function leaveSession(farewell: Farewell, signingOut: Promise<void> = Promise.resolve()): void {
  if (document.body.hidden) return;
  document.body.hidden = true;
  unsavedForms.clear();
  sessionStorage.setItem(FAREWELL, farewell);
  // The Back button could otherwise bring this very page back from the browser's memory.
  addEventListener('pageshow', () => location.reload());

  // Reloading leads through the sign-in page and back here.
  const comesBack = farewell !== 'signed out' && location.pathname !== '/access-denied';
  const go = (): void => (comesBack ? location.reload() : location.replace('/auth'));
  signingOut.then(go, go);
}

export async function signOut(): Promise<void> {
  if (unsavedForms.size > 0 && !(await confirmDiscard())) return;
  await signOutEverywhere();
  liveDrafts.clear();
  waitingDrafts.set([]);
  leaveSession('signed out');
}

export function announceSignOut(): void {
  const farewell = sessionStorage.getItem(FAREWELL) as Farewell | null;
  sessionStorage.removeItem(FAREWELL);
  if (farewell) queueMicrotask(() => toaster.create(FAREWELLS[farewell]));
}
