import type * as z from 'zod';
import { BASE_CURRENCY, type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import type { quoteLineInput } from '#shared/features/quotes.ts';
import * as fields from '#shared/fields.ts';
import { billedLines, hasOwnCost, lineFigures } from '#shared/lines.ts';
import { lineAmount, type PricedLine, type Pricing } from '#shared/money.ts';
import type { Supplier } from '#web/features/catalogue/supplier-picker.tsx';
import type { Quote } from './quote-labels.ts';

/** A line as it is being typed. */
export interface LineValues extends Omit<
  z.input<typeof quoteLineInput>,
  'quantity' | 'unitPrice' | 'costCurrency'
> {
  /** Tells a line from the others while it is moved and retyped. */
  key?: string;
  quantity: DecimalText | null;
  unitPrice: Minor | null;
  /** Blank follows the document's. */
  costCurrency?: Currency | null;
  /** Only to name the supplier that was loaded. */
  supplier?: Supplier | null;
}

/** What the quote and invoice editors have in common. */
export interface DocumentValues {
  clientId: string | null;
  currency?: Currency;
  exchangeRate?: DecimalText | null;
  lines: LineValues[];
}

/** The form around a line editor: an invoice's, which has `lines`, or a quote's, which has the rest. */
export interface LinesForm extends Partial<DocumentValues> {
  options?: { lines: LineValues[] }[];
  plan?: { amount: Minor | null }[];
  startDate?: string | null;
  adults?: number | null;
  children?: number | null;
}
export type LinesPath = 'lines' | `options.${number}.lines`;
export type LinePath = `${LinesPath}.${number}`;

export function allLines({ lines = [], options = [] }: LinesForm): LineValues[] {
  return [...lines, ...options.flatMap((option) => option.lines)];
}

export const BLANK_LINE: LineValues = {
  key: 'first',
  ageGroup: null,
  kind: 'standard',
  description: '',
  quantity: '1',
  unitPrice: null,
  discountPercent: null,
  supplierId: null,
  supplier: null,
  unitCost: null,
  costCurrency: null,
  costRate: null,
};

export function newLine(fields: Partial<LineValues> = {}): LineValues {
  return { ...BLANK_LINE, key: crypto.getRandomValues(new Uint32Array(2)).join('-'), ...fields };
}

export function isBlank({ description, unitPrice, unitCost, supplierId }: LineValues): boolean {
  return description.trim() === '' && (unitPrice ?? unitCost ?? supplierId ?? null) === null;
}

export function blankDocument(clientId: string | null): DocumentValues {
  return { clientId, currency: BASE_CURRENCY, exchangeRate: null, lines: [BLANK_LINE] };
}

export function lineValues(line: Quote['lines'][number], price: Pricing): LineValues {
  const { id, kind, description, quantity, unitPrice, startDate, endDate, supplier } = line;
  const { costCurrency = price.currency, costRate = price.exchangeRate } = line;
  const followsPrice = costCurrency === price.currency && costRate === price.exchangeRate;
  return {
    id,
    key: id,
    ageGroup: line.ageGroup,
    kind,
    description,
    quantity,
    unitPrice,
    startDate,
    endDate,
    supplier,
    supplierId: supplier?.id ?? null,
    discountPercent: line.discountPercent === '0' ? null : line.discountPercent,
    unitCost: hasOwnCost(line) ? (line.unitCost ?? null) : null,
    costCurrency: followsPrice ? null : costCurrency,
    costRate: followsPrice || costCurrency === BASE_CURRENCY ? null : costRate,
  };
}

function readLine(line: LineValues): PricedLine | undefined {
  const quantity = fields.quantity.safeParse(line.quantity).data;
  const unitPrice = fields.amount.safeParse(line.unitPrice ?? 0).data;
  const discountPercent = fields.percent.safeParse(line.discountPercent ?? '0').data;
  if (!quantity || unitPrice === undefined || !discountPercent) return undefined;
  return { quantity, unitPrice, discountPercent };
}

export function readPricing(
  currency: Currency,
  typedRate: DecimalText | null | undefined,
): Pricing | undefined {
  const exchangeRate = currency === BASE_CURRENCY ? '1' : fields.rate.safeParse(typedRate).data;
  return exchangeRate ? { currency, exchangeRate } : undefined;
}

/** Undefined while something that it needs cannot be read. */
export function liveAmount(line: LineValues): Minor | undefined {
  const priced = readLine(line);
  return priced && lineAmount(priced);
}

/** The currency and rate of a line's cost. Undefined while it lacks a rate. */
export function costPricing({ costCurrency, costRate }: LineValues, price: Pricing): Pricing | undefined {
  const currency = costCurrency ?? price.currency;
  return currency !== price.currency || costRate ? readPricing(currency, costRate) : price;
}

function liveMargin(line: LineValues, price: Pricing | undefined): Minor | undefined {
  const priced = readLine(line);
  const unitCost = fields.amount.safeParse(line.unitCost ?? 0).data;
  if (!priced || !price || unitCost === undefined) return undefined;

  const cost = unitCost && hasOwnCost(line) ? costPricing(line, price) : price;
  if (!cost) return undefined;
  const { baseAmount, baseCost } = lineFigures({ ...priced, kind: line.kind, unitCost }, price, cost);
  return baseAmount - baseCost;
}

function sumIfKnown(amounts: (Minor | undefined)[]): Minor | undefined {
  return amounts.every((amount) => amount !== undefined) ? sum(amounts) : undefined;
}

/** The total is in the document's currency, and the margin in pesos. */
export function liveTotals({
  lines,
  currency = BASE_CURRENCY,
  exchangeRate,
}: Omit<DocumentValues, 'clientId'>): {
  total: Minor | undefined;
  margin: Minor | undefined;
} {
  const price = readPricing(currency, exchangeRate);
  return {
    total: sumIfKnown(billedLines(lines).map(liveAmount)),
    margin: sumIfKnown(lines.map((line) => liveMargin(line, price))),
  };
}
