import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import type { Question } from './confirm-dialog.tsx';
import { lazily } from './lazy.ts';
import { toast } from './toast.ts';

async function askPlainly({ title, message, reasonLabel, run }: Question): Promise<boolean> {
  const text = [title, typeof message === 'string' && message, reasonLabel].filter(Boolean).join('\n\n');
  const reason = reasonLabel ? window.prompt(text) : window.confirm(text) ? '' : null;
  if (reason === null) return false;
  try {
    await run?.(reason.trim());
    return true;
  } catch (error) {
    toast.refusal(error);
    return false;
  }
}

/** The browser's own box, for when the connection was lost before the dialog's code had been fetched. */
function PlainQuestion({ question, onAnswer }: { question: Question; onAnswer: Asked['answer'] }): ReactNode {
  const isAsked = useRef(false);
  useEffect(() => {
    if (!isAsked.current) void askPlainly(question).then(onAnswer);
    isAsked.current = true;
  }, [question, onAnswer]);
  return null;
}

const ConfirmDialog = lazily(async () => (await import('./confirm-dialog.tsx')).ConfirmDialog, PlainQuestion);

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
