import { type DragEvent, type HTMLAttributes, type KeyboardEvent, useRef, useState } from 'react';
import { attempt } from '../action.tsx';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Card<Item, Lane> {
  id: string;
  name: string;
  lane: Lane;
  item: Item;
}

interface Held<Item, Lane> {
  card: Card<Item, Lane>;
  over: Lane;
  byKeyboard: boolean;
}

type Handlers = HTMLAttributes<HTMLElement>;

export interface Carrying<Item, Lane> {
  held: Held<Item, Lane> | undefined;
  /** For a screen reader, while a card is carried by keyboard. */
  announcement: string;
  card: (card: Card<Item, Lane>) => Handlers;
  link: (card: Card<Item, Lane>) => Handlers & { ref: (element: HTMLElement | null) => void };
  lane: (lane: Lane) => Handlers;
}

/** Carries a card to another lane, by pointer or by keyboard. Cards keep no order, so only the lane matters. */
export function useCarrying<Item, Lane extends string>(
  labels: Readonly<Record<Lane, string>>,
  move: (item: Item, lane: Lane) => unknown,
): Carrying<Item, Lane> {
  const lanes = Object.keys(labels) as Lane[];
  const [held, setHeld] = useState<Held<Item, Lane>>();
  // A card is drawn afresh in its new lane, and the focus has to follow it there.
  const followed = useRef<{ id: string; lane: Lane }>(undefined);
  const release = (): void => setHeld(undefined);

  function drop({ card, over, byKeyboard }: Held<Item, Lane>): void {
    release();
    followed.current = byKeyboard && over !== card.lane ? { id: card.id, lane: over } : undefined;
    void attempt(() => move(card.item, over));
  }

  function press(event: KeyboardEvent, card: Card<Item, Lane>): void {
    const { key } = event;
    const step = STEPS[key];
    if (!held && key === ' ') setHeld({ card, over: card.lane, byKeyboard: true });
    else if (held && step) setHeld({ ...held, over: lanes[lanes.indexOf(held.over) + step] ?? held.over });
    else if (held && (key === ' ' || key === 'Enter')) drop(held);
    else if (held && key === 'Escape') release();
    else return;
    event.preventDefault();
  }

  function hover(event: DragEvent, over: Lane): void {
    if (!held) return;
    event.preventDefault();
    if (held.over !== over) setHeld({ ...held, over });
  }

  return {
    held,
    announcement: held?.byKeyboard ? `${held.card.name} is over ${labels[held.over]}.` : '',
    card: (card) => ({
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setData('application/x-card', card.id);
        setHeld({ card, over: card.lane, byKeyboard: false });
      },
      onDragEnd: release,
    }),
    link: (card) => ({
      onKeyDown: (event) => press(event, card),
      onBlur: () => held?.byKeyboard && release(),
      ref(element) {
        if (!element || followed.current?.id !== card.id || followed.current.lane !== card.lane) return;
        followed.current = undefined;
        element.focus();
      },
    }),
    lane: (lane) => ({
      onDragEnter: (event) => hover(event, lane),
      onDragOver: (event) => hover(event, lane),
      onDrop(event) {
        if (!held) return;
        event.preventDefault();
        drop({ ...held, over: lane });
      },
    }),
  };
}
