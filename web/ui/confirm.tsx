import { type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Question } from './confirm-dialog.tsx';
import { lazily } from './lazy.ts';

const ConfirmDialog = lazily(async () => (await import('./confirm-dialog.tsx')).ConfirmDialog);

interface Asked {
  question: Question;
  answer: (confirmed: boolean) => void;
}

let show: ((asked: Asked) => void) | undefined;

/** Asks before an act that cannot be undone. True once the person has agreed and `run` has succeeded. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((answer) => show?.({ question, answer }));
}

export function ConfirmHost(): ReactNode {
  const [open, setOpen] = useState<Asked[]>([]);
  useEffect(() => {
    show = (asked) => setOpen((others) => [...others, asked]);
  }, []);

  return open.map((asked, depth) => (
    <Suspense key={depth}>
      <ConfirmDialog
        question={asked.question}
        onAnswer={(confirmed) => {
          setOpen((all) => all.filter((other) => other !== asked));
          asked.answer(confirmed);
        }}
      />
    </Suspense>
  ));
}
