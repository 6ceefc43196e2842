import { type DragEvent, type HTMLAttributes, type KeyboardEvent, useRef, useState } from 'react';
import { type Stage, STAGE_LABELS, STAGES } from '#shared/features/enquiries.ts';
import { attempt } from '#web/ui/action.tsx';
import type { Enquiry } from './enquiry-labels.tsx';
import type { Mover } from './use-move.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Held {
  enquiry: Enquiry;
  over: Stage;
  byKeyboard: boolean;
}

type Handlers = HTMLAttributes<HTMLElement>;

export interface Carrying {
  held: Held | undefined;
  /** For a screen reader, while a card is carried by keyboard. */
  announcement: string;
  card: (enquiry: Enquiry) => Handlers;
  link: (enquiry: Enquiry) => Handlers & { ref: (element: HTMLElement | null) => void };
  column: (stage: Stage) => Handlers;
}

/** Carries a card to another column, by pointer or by keyboard. Cards keep no order, so only the column matters. */
export function useCarrying(move: Mover['move']): Carrying {
  const [held, setHeld] = useState<Held>();
  // A card is drawn afresh in its new column, and the focus has to follow it there.
  const followed = useRef<{ id: string; stage: Stage }>(undefined);
  const release = (): void => setHeld(undefined);

  function drop({ enquiry, over, byKeyboard }: Held): void {
    release();
    followed.current = byKeyboard && over !== enquiry.stage ? { id: enquiry.id, stage: over } : undefined;
    void attempt(() => move(enquiry, over));
  }

  function press(event: KeyboardEvent, enquiry: Enquiry): void {
    const { key } = event;
    const step = STEPS[key];
    if (!held && key === ' ') setHeld({ enquiry, over: enquiry.stage, byKeyboard: true });
    else if (held && step) setHeld({ ...held, over: STAGES[STAGES.indexOf(held.over) + step] ?? held.over });
    else if (held && (key === ' ' || key === 'Enter')) drop(held);
    else if (held && key === 'Escape') release();
    else return;
    event.preventDefault();
  }

  function hover(event: DragEvent, over: Stage): void {
    if (!held) return;
    event.preventDefault();
    if (held.over !== over) setHeld({ ...held, over });
  }

  return {
    held,
    announcement: held?.byKeyboard ? `${held.enquiry.destination} is over ${STAGE_LABELS[held.over]}.` : '',
    card: (enquiry) => ({
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setData('application/x-enquiry', enquiry.id);
        setHeld({ enquiry, over: enquiry.stage, byKeyboard: false });
      },
      onDragEnd: release,
    }),
    link: (enquiry) => ({
      onKeyDown: (event) => press(event, enquiry),
      onBlur: () => held?.byKeyboard && release(),
      ref(element) {
        if (!element || followed.current?.id !== enquiry.id || followed.current.stage !== enquiry.stage)
          return;
        followed.current = undefined;
        element.focus();
      },
    }),
    column: (stage) => ({
      onDragEnter: (event) => hover(event, stage),
      onDragOver: (event) => hover(event, stage),
      onDrop(event) {
        if (!held) return;
        event.preventDefault();
        drop({ ...held, over: stage });
      },
    }),
  };
}
