import * as z from 'zod';
import {
  amount,
  clearable,
  currency,
  day,
  id,
  percent,
  quantity,
  rate,
  requiredText,
  text,
  version,
} from '../fields.ts';
import { listInput } from '../lists.ts';

const QUOTE_STATUSES = ['draft', 'pending', 'accepted', 'declined', 'expired'] as const;
const MAX_LINES = 200;

function endsAfterStart(dates: { startDate?: string | null; endDate?: string | null }): boolean {
  return !dates.startDate || !dates.endDate || dates.startDate <= dates.endDate;
}
const END_BEFORE_START = { path: ['endDate'], message: 'The end cannot be before the start' };

export const lineInput = z
  .object({
    /** Of the line that this one replaces, so that a cost which the saver cannot see is kept. */
    id: id.optional(),
    kind: z.enum(['standard', 'pass_through']).default('standard'),
    description: requiredText(1000),
    quantity,
    unitPrice: amount,
    discountPercent: clearable(percent),
    startDate: clearable(day),
    endDate: clearable(day),
    supplierId: clearable(id),
    unitCost: amount.nullish(),
    /** The document's currency and rate, unless given. */
    costCurrency: currency.optional(),
    costRate: clearable(rate),
  })
  .refine(endsAfterStart, END_BEFORE_START);
export type LineInput = z.output<typeof lineInput>;

/** What a quote and an invoice written from scratch have in common. */
export const pricedDocument = z.object({
  clientId: id,
  currency: currency.optional(),
  exchangeRate: clearable(rate),
  lines: z.array(lineInput).min(1, 'Add at least one line').max(MAX_LINES, `Use at most ${MAX_LINES} lines`),
});
export type PricedDocument = z.output<typeof pricedDocument>;

const quoteFields = pricedDocument.extend({
  title: requiredText(200),
  destination: clearable(text(200)),
  startDate: clearable(day),
  endDate: clearable(day),
  validUntil: clearable(day),
});

export const createQuoteInput = quoteFields
  .extend({ enquiryId: clearable(id) })
  .refine(endsAfterStart, END_BEFORE_START);
export type CreateQuoteInput = z.output<typeof createQuoteInput>;

export const updateQuoteInput = quoteFields.extend({ id, version }).refine(endsAfterStart, END_BEFORE_START);
export type UpdateQuoteInput = z.output<typeof updateQuoteInput>;

export const listQuotesInput = listInput.extend({
  sort: z.enum(['created', 'total']).default('created'),
  /** Open is draft or pending. */
  status: z.enum([...QUOTE_STATUSES, 'open']).optional(),
  clientId: id.optional(),
});
export type ListQuotesInput = z.output<typeof listQuotesInput>;
