import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { QuoteStatus } from '#server/platform/generated/client.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';
import {
  LINES_IN_ORDER,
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
  validUntil: Day | null;
}

export function quoteSummary(quote: QuoteRow): QuoteSummary {
  return { ...saleView(quote), status: quote.status, validUntil: dateToDay(quote.validUntil) };
}

export const QUOTE_INCLUDE = {
  ...SALE_INCLUDE,
  booking: NUMBER_REF,
  enquiry: { select: { id: true, destination: true } },
  // The first option of the newest revision.
  options: {
    orderBy: [{ revision: 'desc' }, { position: 'asc' }],
    take: 1,
    include: { lines: LINES_IN_ORDER },
  },
} satisfies Prisma.QuoteInclude;
export type WholeQuote = Prisma.QuoteGetPayload<{ include: typeof QUOTE_INCLUDE }>;

export interface QuoteView extends QuoteSummary, MarginView {
  booking: NumberRef | null;
  enquiry: { id: string; destination: string } | null;
  lines: LineView[];
}

export function quoteView(ctx: Context, quote: WholeQuote): QuoteView {
  const lines = quote.options.flatMap((option) => option.lines);
  return {
    ...quoteSummary(quote),
    booking: quote.booking,
    enquiry: quote.enquiry,
    lines: lines.map((line) => lineView(ctx, line)),
    ...marginView(ctx, lines),
  };
}
