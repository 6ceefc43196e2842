import * as z from 'zod';
import { BASE_CURRENCY, type DecimalText, type Minor } from '#shared/currency.ts';
import { addDays, manilaDay } from '#shared/days.ts';
import {
  END_BEFORE_START,
  endsAfterStart,
  MAX_LINES,
  optionName,
  quoteFields,
  quoteLineInput,
} from '#shared/features/quotes.ts';
import type { PlanPart } from '#shared/instalments.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Enquiry } from '#web/features/enquiries/enquiry-labels.tsx';
import { BLANK_LINE, type DocumentValues, isBlank, type LineValues, lineValues } from './document-values.ts';
import type { Quote } from './quote-labels.ts';

export interface PartValues {
  kind: PlanPart['kind'];
  percent: DecimalText | null;
  amount: Minor | null;
  dueDate: string | null;
}

export interface QuoteValues extends Omit<DocumentValues, 'lines'> {
  enquiryId: string | null;
  title: string;
  destination: string;
  startDate: string | null;
  endDate: string | null;
  validUntil: string | null;
  adults: number | null;
  children: number | null;
  options: { name: string; lines: LineValues[] }[];
  plan: PartValues[];
  inclusions: string;
  exclusions: string;
  terms: string;
  packagePrice: boolean;
}

/** A line that nothing was typed in is no line. It keeps its place, so that errors land on the right ones. */
const lines = z
  .array(z.preprocess((line: LineValues) => (isBlank(line) ? undefined : line), quoteLineInput.optional()))
  .max(MAX_LINES, `Use at most ${MAX_LINES} lines`)
  .refine((all) => all.some(Boolean), { path: [0, 'description'], message: 'Add at least one line' });

export const quoteSchema = quoteFields
  .extend({ options: z.array(z.object({ name: optionName, lines })) })
  .refine(endsAfterStart, END_BEFORE_START) as z.ZodType as z.ZodType<unknown, QuoteValues>;

export function newQuoteValues(
  settings: RouterOutputs['quotes']['settings'],
  clientId: string | null,
  enquiry?: Enquiry,
): QuoteValues {
  return {
    clientId,
    enquiryId: enquiry?.id ?? null,
    title: enquiry?.destination ?? '',
    destination: enquiry?.destination ?? '',
    startDate: enquiry?.startDate ?? null,
    endDate: enquiry?.endDate ?? null,
    validUntil: addDays(manilaDay(new Date()), settings.validDays),
    adults: enquiry?.adults ?? null,
    children: enquiry?.children ?? null,
    currency: BASE_CURRENCY,
    exchangeRate: null,
    options: [{ name: '', lines: [BLANK_LINE] }],
    plan: [],
    inclusions: '',
    exclusions: settings.exclusions ?? '',
    terms: settings.terms ?? '',
    packagePrice: false,
  };
}

export function quoteValues(quote: Quote): QuoteValues {
  const { clientId, title, startDate, endDate, validUntil, adults, children, currency } = quote;
  return {
    clientId,
    enquiryId: quote.enquiry?.id ?? null,
    title,
    destination: quote.destination ?? '',
    startDate,
    endDate,
    validUntil,
    adults,
    children,
    currency,
    exchangeRate: currency === BASE_CURRENCY ? null : quote.exchangeRate,
    options: quote.options.map((option) => ({
      name: option.name ?? '',
      lines:
        option.lines.length > 0
          ? option.lines.map((line) => lineValues(line, quote))
          : [{ ...BLANK_LINE, key: option.id }],
    })),
    plan: quote.plan.map((part) => ({ percent: null, amount: null, ...part })),
    inclusions: quote.inclusions ?? '',
    exclusions: quote.exclusions ?? '',
    terms: quote.terms ?? '',
    packagePrice: quote.packagePrice,
  };
}
