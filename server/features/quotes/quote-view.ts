import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { AgeGroup, QuoteStatus } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { planInput } from '#shared/features/quotes.ts';
import { type Instalment, type PlanPart, splitByPlan } from '#shared/instalments.ts';
import { billedLines } from '#shared/lines.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';
import {
  type LINES_IN_ORDER,
  lineView,
  type LineView,
  marginView,
  type MarginView,
  totalView,
  type TotalView,
} from './line-view.ts';

/** A numbered record as its neighbours name it. */
export interface NumberRef {
  id: string;
  number: string;
}

export const NUMBER_REF = { select: { id: true, number: true } } as const;

export const SALE_INCLUDE = { client: CLIENT_REF, owner: PERSON_REF } as const;
type QuoteRow = Prisma.QuoteGetPayload<{ include: typeof SALE_INCLUDE }>;

/** What a quote hands on to its booking. */
export interface SaleView extends NumberRef, TotalView {
  clientId: string;
  client: ClientRef;
  owner: PersonRef;
  title: string;
  destination: string | null;
  startDate: Day | null;
  endDate: Day | null;
  version: number;
  createdAt: Instant;
}

export function saleView(sale: Pick<QuoteRow, keyof SaleView>): SaleView {
  const { id, number, clientId, client, title, destination, version } = sale;
  return {
    id,
    number,
    clientId,
    client,
    title,
    destination,
    version,
    owner: personRef(sale.owner),
    startDate: dateToDay(sale.startDate),
    endDate: dateToDay(sale.endDate),
    createdAt: sale.createdAt.toISOString(),
    ...totalView(sale),
  };
}

export interface QuoteSummary extends SaleView {
  status: QuoteStatus;
  revision: number;
  validUntil: Day | null;
}

export function quoteSummary(quote: QuoteRow): QuoteSummary {
  const { status, revision } = quote;
  return { ...saleView(quote), status, revision, validUntil: dateToDay(quote.validUntil) };
}

export const QUOTE_INCLUDE = {
  ...SALE_INCLUDE,
  booking: NUMBER_REF,
  enquiry: { select: { id: true, destination: true } },
  earlier: { orderBy: { revision: 'desc' } },
} satisfies Prisma.QuoteInclude;

export type WholeOption = Prisma.QuoteOptionGetPayload<{ include: { lines: typeof LINES_IN_ORDER } }>;

/** A quote with the options of one revision. */
export type WholeQuote = Prisma.QuoteGetPayload<{ include: typeof QUOTE_INCLUDE }> & {
  options: WholeOption[];
};

/** What a revision says besides its trip and its prices. */
export interface TermsView {
  adults: number | null;
  children: number | null;
  inclusions: string | null;
  exclusions: string | null;
  terms: string | null;
  /** The client's copy shows one price for each option, and none for its lines. */
  packagePrice: boolean;
}

export function termsView({
  adults,
  children,
  inclusions,
  exclusions,
  terms,
  packagePrice,
}: TermsView): TermsView {
  return { adults, children, inclusions, exclusions, terms, packagePrice };
}

export function planOf(quote: { plan: unknown }): PlanPart[] {
  return planInput.parse(quote.plan);
}

export function optionTotal(option: WholeOption): Minor {
  return Number(optionTotals(option).total);
}

interface QuoteLineView extends LineView {
  ageGroup: AgeGroup | null;
}

interface OptionView extends MarginView {
  id: string;
  name: string | null;
  chosen: boolean;
  total: Minor;
  baseTotal: Minor;
  lines: QuoteLineView[];
  instalments: Instalment[];
}

export interface QuoteView extends QuoteSummary, TermsView, MarginView {
  booking: NumberRef | null;
  enquiry: { id: string; destination: string } | null;
  sentAt: Instant | null;
  plan: PlanPart[];
  options: OptionView[];
  /** Of the chosen option, else of the first, like the total and the margin. */
  lines: QuoteLineView[];
  /** Above `revision` when this is an earlier version. */
  latestRevision: number;
  /** Newest first. */
  earlier: { revision: number; sentAt: Instant | null }[];
}

export function quoteView(ctx: Context, quote: WholeQuote): QuoteView {
  const plan = planOf(quote);
  const options = quote.options.map((option) => ({
    id: option.id,
    name: option.name,
    chosen: option.position === quote.chosenOption,
    total: optionTotal(option),
    baseTotal: Number(optionTotals(option).baseTotal),
    lines: option.lines.map((line) => ({ ...lineView(ctx, line), ageGroup: line.ageGroup })),
    instalments: splitByPlan(optionTotal(option), plan),
    ...marginView(ctx, option.lines),
  }));
  const leading = quote.chosenOption ?? 0;
  return {
    ...quoteSummary(quote),
    ...termsView(quote),
    booking: quote.booking,
    enquiry: quote.enquiry,
    sentAt: quote.sentAt?.toISOString() ?? null,
    plan,
    options,
    lines: options[leading]?.lines ?? [],
    ...marginView(ctx, quote.options[leading]?.lines ?? []),
    latestRevision: quote.earlier.length + 1,
    earlier: quote.earlier.map(({ revision, sentAt }) => ({
      revision,
      sentAt: sentAt?.toISOString() ?? null,
    })),
  };
}

export function optionTotals(option: WholeOption | undefined): { total: bigint; baseTotal: bigint } {
  const lines = billedLines(option?.lines ?? []);
  return {
    total: lines.reduce((total, { amount }) => total + amount, 0n),
    baseTotal: lines.reduce((total, { baseAmount }) => total + baseAmount, 0n),
  };
}
