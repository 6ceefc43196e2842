import type { Prisma } from '#server/platform/db/client.ts';
import type { Minor } from '#shared/currency.ts';
import { lineAmount, prorate } from '#shared/money.ts';
import type { Line } from './booking-state.ts';

/** A line's columns, in the supplier's currency. The cost includes the penalty. */
export type Costs = Record<'cost' | 'penalty' | 'waivedCost' | 'waivedPenalty', Minor>;

interface Sold {
  quantity: Prisma.Decimal;
  unitCost: Minor | null;
  amount: Minor;
  /** This change's alone. */
  penalty: Minor;
  /** An invoiced line's price less its credit notes. */
  net?: Record<'before' | 'after', Minor> | undefined;
}

/** Quantities have four decimal places. */
export const units = (quantity: Prisma.Decimal): number => quantity.times(10_000).toNumber();

/** What the agency still pays for a line that cost `present`, apart from penalties. */
function stillPaid(line: Line, present: Minor, { quantity, unitCost, amount, net }: Sold): Minor {
  if (line.kind === 'paid_direct') return 0;
  if (line.kind === 'pass_through') {
    const { before, after } = net?.before ? net : { before: Number(line.amount), after: amount };
    return before > 0 ? prorate(present, after, before) : amount;
  }
  return unitCost !== null && BigInt(unitCost) !== line.unitCost
    ? lineAmount({ quantity: quantity.toFixed(), unitPrice: unitCost })
    : prorate(present, units(quantity), units(line.quantity));
}

function changed(line: Line, cost: bigint, penalty: bigint, sold: Sold): Pick<Costs, 'cost' | 'penalty'> {
  const earlierPenalty = Math.min(Number(penalty), Number(cost));
  const after = stillPaid(line, Number(cost) - earlierPenalty, sold) + earlierPenalty + sold.penalty;
  return { cost: after, penalty: Math.min(after, Number(penalty) + sold.penalty) };
}

/** Works the change out twice: as things are, and as if no credit note had been written, which is what a void returns to. */
export function costsAfter(line: Line, sold: Sold): Costs {
  const { cost, penalty } = changed(line, line.cost, line.penalty, sold);
  const uncredited = changed(line, line.cost + line.waivedCost, line.penalty + line.waivedPenalty, {
    ...sold,
    net: undefined,
  });
  return {
    cost,
    penalty,
    waivedCost: Math.max(0, uncredited.cost - cost),
    waivedPenalty: Math.max(0, uncredited.penalty - penalty),
  };
}
