import * as z from 'zod';
import {
  amount,
  clearable,
  currency,
  day,
  id,
  percent,
  positiveAmount,
  quantity,
  rate,
  requiredText,
  text,
  version,
} from '../fields.ts';
import { listInput } from '../lists.ts';
import { category } from './catalogue.ts';

const QUOTE_STATUSES = ['draft', 'pending', 'accepted', 'declined', 'expired'] as const;
export const MAX_LINES = 200;
export const MAX_OPTIONS = 3;
export const MAX_PLAN_PARTS = 24;

export function endsAfterStart(dates: { startDate?: string | null; endDate?: string | null }): boolean {
  return !dates.startDate || !dates.endDate || dates.startDate <= dates.endDate;
}
export const END_BEFORE_START = { path: ['endDate'], message: 'The end cannot be before the start' };

export const lineInput = z
  .object({
    /** Of the line that this one replaces, so that a cost which the saver cannot see is kept. */
    id: id.optional(),
    /** The service or package line that this one was picked from. It gives the cost when the saver cannot. */
    catalogueLineId: id.optional(),
    kind: z.enum(['standard', 'pass_through', 'paid_direct']).default('standard'),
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

const planPart = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('percent'),
      percent: percent.regex(/[1-9]/, 'Enter more than zero'),
      dueDate: day,
    }),
    z.object({ kind: z.literal('fixed'), amount: positiveAmount, dueDate: day }),
    z.object({ kind: z.literal('equal'), dueDate: day }),
  ],
  'Choose percent, fixed or equal',
);
export const planInput = z.array(planPart).max(MAX_PLAN_PARTS, `Use at most ${MAX_PLAN_PARTS} payments`);

export const quoteLineInput = lineInput.safeExtend({ ageGroup: z.enum(['adult', 'child']).nullish() });
export type QuoteLineInput = z.output<typeof quoteLineInput>;

const quoteLines = z.array(quoteLineInput).max(MAX_LINES, `Use at most ${MAX_LINES} lines`);
const headCount = z.int('Enter a whole number').min(0, 'Enter zero or more').max(9999, 'Enter at most 9,999');

export const optionName = clearable(text(80));

export const quoteFields = pricedDocument.extend({
  title: requiredText(200),
  destination: clearable(text(200)),
  startDate: clearable(day),
  endDate: clearable(day),
  validUntil: clearable(day),
  adults: headCount.nullish(),
  children: headCount.nullish(),
  inclusions: clearable(text(5000)),
  exclusions: clearable(text(5000)),
  terms: clearable(text(10_000)),
  packagePrice: z.boolean().optional(),
  plan: planInput.optional(),
  /** The lines of the first option, which is all that most quotes have. */
  lines: quoteLines.min(1, 'Add at least one line').optional(),
  /** A draft's option may be empty until it is sent. */
  options: z
    .array(z.object({ name: optionName, lines: quoteLines }))
    .min(1, 'Add at least one option')
    .max(MAX_OPTIONS, `Offer at most ${MAX_OPTIONS} options`)
    .optional(),
});

function hasLines({ lines, options }: { lines?: unknown; options?: unknown }): boolean {
  return Boolean(lines ?? options);
}
const NO_LINES = { path: ['lines'], message: 'Add at least one line' };

export const createQuoteInput = quoteFields
  .extend({ enquiryId: clearable(id) })
  .refine(endsAfterStart, END_BEFORE_START)
  .refine(hasLines, NO_LINES);
export type CreateQuoteInput = z.output<typeof createQuoteInput>;

export const updateQuoteInput = quoteFields
  .extend({
    id,
    version,
    /** One of a run of saves while someone types, which the timeline tells as one change. */
    autosave: z.boolean().optional(),
  })
  .refine(endsAfterStart, END_BEFORE_START)
  .refine(hasLines, NO_LINES);
export type UpdateQuoteInput = z.output<typeof updateQuoteInput>;

export const acceptQuoteInput = z.object({
  id,
  /** Needed when there are several. */
  optionId: id.optional(),
  /** The one that was read. If a newer one has replaced it, the yes is refused. */
  revision: version.optional(),
});
export type AcceptQuoteInput = z.output<typeof acceptQuoteInput>;

export const byRevision = z.object({ id, revision: version.optional() });

export const duplicateQuoteInput = z.object({ id, clientId: id.optional() });
export type DuplicateQuoteInput = z.output<typeof duplicateQuoteInput>;

export const saveAsPackageInput = z.object({
  id,
  optionId: id,
  name: requiredText(200),
  category: clearable(category),
});
export type SaveAsPackageInput = z.output<typeof saveAsPackageInput>;

export const quoteSettingsFields = quoteFields.pick({ exclusions: true, terms: true }).extend({
  validDays: z.int('Enter a number of days').min(0, 'Enter zero or more').max(365, 'Enter at most 365'),
});
export const updateQuoteSettingsInput = quoteSettingsFields.extend({ version });
export type UpdateQuoteSettingsInput = z.output<typeof updateQuoteSettingsInput>;

/** What an option with no name is called. */
export function optionTitle(name: string | null | undefined, position: number): string {
  return name || `Option ${position + 1}`;
}

export const listQuotesInput = listInput.extend({
  sort: z.enum(['created', 'total']).default('created'),
  /** Open is draft or pending. Expiring is open, and valid for three more days at most. */
  status: z.enum([...QUOTE_STATUSES, 'open', 'expiring']).optional(),
  ownerId: id.optional(),
  clientId: id.optional(),
});
export type ListQuotesInput = z.output<typeof listQuotesInput>;
