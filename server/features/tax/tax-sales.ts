import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { searchText } from '#server/platform/search-text.ts';
import type { Minor } from '#shared/currency.ts';
import type { ListTaxSalesInput } from '#shared/features/tax.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { figuresOf } from '../books/sale-figures.ts';
import { saleIncome, UNCOSTED_LINES } from './sale-income.ts';
import { spanOf, taxRules } from './tax-year.ts';

const FIGURES = ['collected', 'earned', 'fromSuppliers', 'exchange', 'commission'] as const;
type Figure = (typeof FIGURES)[number];

interface Sale {
  id: string;
  type: 'booking' | 'invoice';
  number: string;
  client: string;
  /** It has a line with no cost, which counts in full. */
  uncosted: boolean;
}

type Row = Sale & Record<Figure | 'allCommission', bigint> & { total: number };

/** The sales behind a quarter's or a year's commission, with the commission of all that match. */
export async function listTaxSales(
  ctx: Context,
  input: ListTaxSalesInput,
): Promise<Page<Sale & Record<Figure, Minor>> & { commission: Minor }> {
  if (!can(ctx.actor, 'costs:view')) throw new AppError('NOT_ALLOWED');
  const { year, quarter, sort, limit, cursor, order = sort === 'number' ? 'asc' : 'desc' } = input;
  // The rows are sums, which no index holds, so the cursor is simply how many came before.
  if (cursor && !/^\d{1,9}$/.test(cursor)) {
    throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
  }
  const skipped = Number(cursor ?? 0);
  const words = searchText(input.search).split(' ').filter(Boolean);
  const { basis } = await taxRules(ctx, year);

  const rows = await ctx.db.$queryRaw<Row[]>`
    WITH sums AS (
      SELECT "saleId" AS id, sum(collected)::bigint AS collected, sum(earned)::bigint AS earned,
        sum("fromSuppliers")::bigint AS "fromSuppliers", sum(exchange)::bigint AS exchange,
        sum(earned + "fromSuppliers" + exchange)::bigint AS commission
      FROM (${saleIncome(basis, spanOf(year, quarter))}) AS income GROUP BY "saleId"
    ), sales AS (
      SELECT sums.*, CASE WHEN b.id IS NULL THEN 'invoice' ELSE 'booking' END AS type,
        coalesce(b.number, i.number) AS number, c.name AS client,
        earned <> 0 AND sums.id IN (SELECT "saleId" FROM (${UNCOSTED_LINES}) AS lines) AS uncosted
      FROM sums LEFT JOIN "Booking" b ON b.id = sums.id LEFT JOIN "Invoice" i ON i.id = sums.id
      JOIN "Client" c ON c.id = coalesce(b."clientId", i."clientId")
      WHERE (earned <> 0 OR "fromSuppliers" <> 0 OR exchange <> 0) AND NOT EXISTS (
        SELECT 1 FROM unnest(${words}::text[]) AS word
        WHERE strpos(coalesce(b."searchText", i."searchText") || ' ' || c."sortName", word) = 0)
    )
    SELECT *, (count(*) OVER ())::int AS total, (sum(commission) OVER ())::bigint AS "allCommission"
    FROM sales WHERE uncosted OR ${input.show !== 'no_cost'}
    ORDER BY ${Prisma.raw(`${sort} ${order}`)}, id LIMIT ${limit} OFFSET ${skipped}`;

  const total = rows[0]?.total ?? 0;
  return {
    items: rows.map((row) => {
      const { id, type, number, client, uncosted } = row;
      return { id, type, number, client, uncosted, ...figuresOf(FIGURES, (name) => Number(row[name])) };
    }),
    total,
    nextCursor: skipped + limit < total ? String(skipped + limit) : null,
    commission: Number(rows[0]?.allCommission ?? 0),
  };
}
