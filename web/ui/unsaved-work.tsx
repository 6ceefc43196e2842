import { type ReactNode, useEffect } from 'react';
import { type Location, useBlocker } from 'react-router';
import { confirm } from './confirm.tsx';

/** The forms that hold typing which has not been saved. */
export const unsavedForms = new Set<string>();

export function confirmDiscard(): Promise<boolean> {
  return confirm({
    title: 'Discard your changes?',
    message: 'What you typed has not been saved.',
    confirmLabel: 'Discard',
    cancelLabel: 'Keep editing',
    danger: true,
  });
}

/** What decides which forms are on screen. A list's search, sort and filters do not. */
function screenOf({ pathname, search }: Location): string {
  const params = new URLSearchParams(search);
  return [pathname, params.get('tab'), params.get('subtab'), params.get('action')].join(' ');
}

/** One guard for every form, because the router honours only one blocker. */
export function UnsavedWorkGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsavedForms.size > 0 && screenOf(currentLocation) !== screenOf(nextLocation),
  );

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void confirmDiscard().then((discard) => (discard ? blocker.proceed() : blocker.reset()));
  }, [blocker]);

  useEffect(() => {
    const warn = (event: Event): void => {
      if (unsavedForms.size > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);

  return null;
}
