import { useSyncExternalStore } from 'react';
import type { FieldValues } from 'react-hook-form';

/** What someone had typed into one form when their session ended. */
export interface Draft {
  /** The page that the form was on, and the names of its fields. */
  kind: string;
  /** The values that it opened with, as JSON. They tell one record's form from another's. */
  start: string;
  typed: FieldValues;
  /** Of its dialog, if it was in one. */
  title?: string;
}

/** A reader for each form that holds unsaved typing. */
export const liveDrafts = new Set<() => Draft>();

let waiting: readonly Draft[] = [];
const listeners = new Set<() => void>();

/** Drafts from before the sign-in that no form has taken back yet. */
export const waitingDrafts = {
  get: (): readonly Draft[] => waiting,
  set(drafts: readonly Draft[]): void {
    waiting = drafts;
    for (const listener of listeners) listener();
  },
  drop(draft: Draft): void {
    waitingDrafts.set(waiting.filter((other) => other !== draft));
  },
  subscribe: (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

export function useWaitingDrafts(): readonly Draft[] {
  return useSyncExternalStore(waitingDrafts.subscribe, waitingDrafts.get);
}
