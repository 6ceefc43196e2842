import { today } from '#server/platform/clock.ts';
import { type Context, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { QuoteStatus } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { countRows } from '#server/platform/tallies.ts';
import { addDays, daySpan } from '#shared/days.ts';
import type { ListQuotesInput } from '#shared/features/quotes.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { LINES_IN_ORDER } from './line-view.ts';
import {
  optionTotals,
  QUOTE_INCLUDE,
  quoteSummary,
  type QuoteSummary,
  quoteView,
  type QuoteView,
  SALE_INCLUDE,
  type WholeQuote,
} from './quote-view.ts';

export const OPEN_STATUSES: QuoteStatus[] = ['draft', 'pending'];

export const EXPIRING_WITHIN_DAYS = 3;

export const SALE_SORTS: Record<'created' | 'total', Sort<'createdAt' | 'baseTotal'>> = {
  created: NEWEST_FIRST,
  total: { field: 'baseTotal', type: 'number', order: 'desc' },
};

export function visibleQuotes(ctx: Context): Prisma.QuoteWhereInput {
  return { trashedAt: null, testUserId: testFlag(ctx) };
}

export function expiringQuotes(ctx: Context): Prisma.QuoteWhereInput {
  const from = today(ctx.clock);
  return {
    status: { in: OPEN_STATUSES },
    validUntil: daySpan({ from, to: addDays(from, EXPIRING_WITHIN_DAYS) }),
  };
}

/** The quote as it stands, or as it stood at an earlier revision. */
export async function requireQuote(ctx: Context, id: string, revision?: number): Promise<WholeQuote> {
  const quote = found(
    await ctx.db.quote.findFirst({ where: { ...visibleQuotes(ctx), id }, include: QUOTE_INCLUDE }),
    'quote',
  );
  const options = await ctx.db.quoteOption.findMany({
    where: { quoteId: id, revision: revision ?? quote.revision },
    include: { lines: LINES_IN_ORDER },
    orderBy: { position: 'asc' },
  });
  if (!revision || revision === quote.revision) return { ...quote, options };

  const earlier = found(
    quote.earlier.find((each) => each.revision === revision),
    'version',
  );
  return { ...quote, ...earlier, ...optionTotals(options[0]), chosenOption: null, options };
}

export async function getQuote(ctx: Context, id: string, revision?: number): Promise<QuoteView> {
  return quoteView(ctx, await requireQuote(ctx, id, revision));
}

export async function listQuotes(ctx: Context, input: ListQuotesInput): Promise<Page<QuoteSummary>> {
  const { clientId, ownerId, status } = input;
  const where: Prisma.QuoteWhereInput[] = [
    visibleQuotes(ctx),
    { clientId, ownerId },
    status === 'expiring'
      ? expiringQuotes(ctx)
      : { status: status === 'open' ? { in: OPEN_STATUSES } : status },
    ...(await lookUpRecords(ctx, 'Quote', input.search)),
  ];
  return readPage(input, {
    sort: SALE_SORTS[input.sort],
    where,
    find: (query) => ctx.db.quote.findMany({ ...query, include: SALE_INCLUDE }),
    count: (query) => countRows(ctx.db, 'Quote', query.where),
    view: quoteSummary,
  });
}
