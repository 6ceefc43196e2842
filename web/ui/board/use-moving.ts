import { useState } from 'react';

interface Moving<Item> {
  /** Those on their way, each as it will be, to be drawn so at once. */
  moving: Item[];
  whileMoving: (moved: Item, send: () => Promise<void>) => Promise<void>;
}

/** An item counts as moving until `refresh` has fetched the lists that show where it really is. */
export function useMoving<Item extends { id: string }>(refresh: () => Promise<unknown>): Moving<Item> {
  const [moving, setMoving] = useState<Item[]>([]);

  async function whileMoving(moved: Item, send: () => Promise<void>): Promise<void> {
    setMoving((all) => [moved, ...all.filter((other) => other.id !== moved.id)]);
    try {
      await send();
    } finally {
      void refresh().then(() => setMoving((all) => all.filter((other) => other !== moved)));
    }
  }

  return { moving, whileMoving };
}

/** A lane's cards: first those on their way to it, and none that is on its way elsewhere. */
export function cardsOf<Item extends { id: string }>(
  pages: { items: Item[] }[] | undefined,
  moving: Item[],
  belongs: (item: Item) => boolean,
): Item[] {
  const loaded = pages?.flatMap((page) => page.items) ?? [];
  return [...moving.filter(belongs), ...loaded.filter(({ id }) => !moving.some((item) => item.id === id))];
}
