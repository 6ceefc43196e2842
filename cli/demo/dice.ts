export interface Dice {
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** The Park–Miller generator: the same seed always gives the same throws. */
export function seededDice(seed: number): Dice {
  const MODULUS = 2_147_483_647;
  let state = seed;
  const between = (least: number, most: number): number => {
    state = (state * 48_271) % MODULUS;
    return least + Math.floor((state / MODULUS) * (most - least + 1));
  };
  return { between, pick: (items) => required(items[between(0, items.length - 1)], 'a choice') };
}

/** For what an earlier part of the story must have made. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value == null) throw new Error(`The demo expected ${what}.`);
  return value;
}
