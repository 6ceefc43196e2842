import type { Minor } from './currency.ts';
import { lineAmount, type PricedLine, type Pricing, toBase } from './money.ts';

export interface CostedLine extends PricedLine {
  kind?: 'standard' | 'pass_through' | 'paid_direct' | undefined;
  unitCost?: Minor | null | undefined;
}

export interface LineFigures {
  /** In the document's currency. */
  amount: Minor;
  baseAmount: Minor;
  baseCost: Minor;
}

/** The whole price of any other line goes to the supplier, from the agency or from the client. */
export function hasOwnCost({ kind = 'standard' }: Pick<CostedLine, 'kind'>): boolean {
  return kind === 'standard';
}

/** The lines that make a document's total: the client pays for the others direct. */
export function billedLines<Line extends Pick<CostedLine, 'kind'>>(lines: readonly Line[]): Line[] {
  return lines.filter(({ kind }) => kind !== 'paid_direct');
}

export const PAID_DIRECT_NOTE = 'Paid direct to the supplier, not in the total';

/** A line's price and cost, worked out the same way for the editor, the server and the books. */
export function lineFigures(line: CostedLine, price: Pricing, cost: Pricing = price): LineFigures {
  const amount = lineAmount(line);
  const baseAmount = toBase({ amount, currency: price.currency }, price.exchangeRate);
  if (!hasOwnCost(line)) return { amount, baseAmount, baseCost: baseAmount };

  // The discount is the agency's to give: the supplier is owed the same.
  const costAmount = lineAmount({ quantity: line.quantity, unitPrice: line.unitCost ?? 0 });
  return {
    amount,
    baseAmount,
    baseCost: toBase({ amount: costAmount, currency: cost.currency }, cost.exchangeRate),
  };
}

/** A line as a client reads it: `Kyoto tour (child)`. */
export function describeLine(line: { description: string; ageGroup?: 'adult' | 'child' | null }): string {
  return line.ageGroup ? `${line.description} (${line.ageGroup})` : line.description;
}
