import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';

/** What moves a sale, in centavos. */
export const MOVES = [
  'price',
  'margin',
  'collected',
  /** Deposits from before the agency kept its books here. They are held, but were earned back then. */
  'broughtIn',
  'paidOut',
  'fromSuppliers',
  'exchange',
] as const;
export type Moves = Record<(typeof MOVES)[number], Minor>;

/** Where a sale stands: see the SaleChange model. */
export const STANDING = ['collected', 'earned', 'fromSuppliers', 'exchange', 'held'] as const;
export type Standing = Record<(typeof STANDING)[number], Minor>;

export function figuresOf<Name extends string>(
  names: readonly Name[],
  figure: (name: Name) => Minor,
): Record<Name, Minor> {
  return Object.fromEntries(names.map((name) => [name, figure(name)])) as Record<Name, Minor>;
}

/** amount × part ÷ whole, exact until its one rounding, which is half away from zero. */
function shareOf(amount: Minor, part: Minor, whole: Minor): Minor {
  const size = (2n * BigInt(Math.abs(amount)) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole));
  return Number(amount < 0 ? -size : size);
}

function standingOf(sale: Moves): Standing {
  const { price, margin, broughtIn, paidOut, fromSuppliers, exchange } = sale;
  const passed = { collected: sale.collected, fromSuppliers, exchange };
  // With nothing to collect, a cost that remains is a loss at once, and nothing is held for it.
  if (price <= 0) return { ...passed, earned: margin, held: Math.min(0, -margin - paidOut) };

  const settled = Math.max(0, Math.min(price, sale.collected + broughtIn));
  return {
    ...passed,
    earned: shareOf(margin, Math.max(0, settled - broughtIn), price),
    held: settled - shareOf(margin, settled, price) - paidOut,
  };
}

/** Where a sale stands at the end of a day, given all its moves in the order of their days. */
export function standingOn(day: Day, moves: readonly (Moves & { day: Day })[]): Standing {
  // Money can be dated before the day on which the books first learnt the sale's price.
  const priced = moves.find(({ price, margin }) => price !== 0 || margin !== 0)?.day ?? day;
  return standingOf(
    figuresOf(MOVES, (name) => {
      const last = (name === 'price' || name === 'margin') && priced > day ? priced : day;
      return moves.reduce((total, move) => (move.day <= last ? total + move[name] : total), 0);
    }),
  );
}
