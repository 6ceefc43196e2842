import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { toast } from '../toast.ts';
import { type Draft, liveDrafts, useWaitingDrafts, waitingDrafts } from './drafts.ts';

export interface DraftStatus {
  /** Typing from a form like this one, which opened with other values. The person decides whether it belongs here. */
  offer: { accept: () => void; decline: () => void } | undefined;
  setTitle: (title: string) => void;
}

function typedFields(values: FieldValues, start: FieldValues): FieldValues {
  const typed = Object.entries<unknown>(values).filter(
    ([name, value]) =>
      !/password|passportNumber|apiKey|secret|token/i.test(name) &&
      !(value instanceof Blob) &&
      JSON.stringify(value) !== JSON.stringify(start[name]),
  );
  return Object.fromEntries(typed);
}

/** Lets a form's typing outlive the session. Passwords, keys, passport numbers and files do not. */
export function useDraft<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  startValues: FieldValues,
  isUnsaved: boolean,
): DraftStatus {
  const title = useRef<string>(undefined);
  const [setTitle] = useState(() => (text: string) => void (title.current = text));
  const kind = [location.pathname, ...Object.keys(startValues)].join(' ');
  const start = JSON.stringify(startValues);
  const alike = useWaitingDrafts().filter((draft) => draft.kind === kind);
  const exact = isUnsaved ? undefined : alike.find((draft) => draft.start === start);
  const offered = exact ? undefined : alike[0];

  function restore(draft: Draft): void {
    if (!waitingDrafts.get().includes(draft)) return;
    waitingDrafts.drop(draft);
    form.reset({ ...form.getValues(), ...draft.typed }, { keepDefaultValues: true });
    queueMicrotask(() => toast.success('Your unsaved typing is back'));
  }

  const restoreNow = useEffectEvent(restore);
  useEffect(() => exact && restoreNow(exact), [exact]);

  const { getValues } = form;
  useEffect(() => {
    const read = (): Draft => ({
      kind,
      start,
      typed: typedFields(getValues(), startValues),
      title: title.current,
    });
    if (isUnsaved) liveDrafts.add(read);
    return () => void liveDrafts.delete(read);
  }, [isUnsaved, kind, start, startValues, getValues]);

  return {
    offer: offered && { accept: () => restore(offered), decline: () => waitingDrafts.drop(offered) },
    setTitle,
  };
}
