import { useEffect, useState } from 'react';
import type { Loadable } from '#web/ui/states.tsx';

/** Not a query, which every change and every return to the tab would fetch, and audit, again. */
export function useOnce<Data>(load: (id: string) => Promise<Data>, id: string): Loadable<Data> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ data?: Data; error?: unknown }>({});

  useEffect(() => {
    let isCurrent = true;
    load(id).then(
      (data) => isCurrent && setOutcome({ data }),
      (error: unknown) => isCurrent && setOutcome({ error }),
    );
    return () => void (isCurrent = false);
  }, [load, id, attempt]);

  function refetch(): void {
    setOutcome({});
    setAttempt(attempt + 1);
  }
  return { data: outcome.data, error: outcome.error ?? null, refetch };
}
