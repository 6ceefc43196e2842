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

const UNCOSTED = Prisma.sql`earned <> 0 AND id IN (SELECT "saleId" FROM (${UNCOSTED_LINES}) AS lines)`;

type Row = Sale & Record<Figure | 'allCommission', bigint> & { total: number };

/** Adds names to the sales in `table`. */
const named = (table: 'sums' | 'page'): Prisma.Sql => Prisma.sql`
  SELECT s.*, CASE WHEN b.id IS NULL THEN 'invoice' ELSE 'booking' END AS type, coalesce(b.number, i.number) AS number,
    c.name AS client, coalesce(b."searchText", i."searchText") || ' ' || c."sortName" AS text
  FROM ${Prisma.raw(table)} s LEFT JOIN "Booking" b ON b.id = s.id LEFT JOIN "Invoice" i ON i.id = s.id
  LEFT JOIN "Client" c ON c.id = coalesce(b."clientId", i."clientId")`;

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
  const wanted = [
    Prisma.sql`(earned <> 0 OR "fromSuppliers" <> 0 OR exchange <> 0)`,
    ...words.map((word) => Prisma.sql`strpos(text, ${word}) > 0`),
    ...(input.show === 'no_cost' ? [UNCOSTED] : []),
  ];
  const sales = sort === 'number' || words.length > 0 ? named('sums') : Prisma.sql`TABLE sums`;
  const inOrder = Prisma.raw(`ORDER BY ${sort} ${order}, id`);

  const rows = await ctx.db.$queryRaw<Row[]>`
    WITH sums AS (
      SELECT *, earned + "fromSuppliers" + exchange AS commission FROM (
        SELECT "saleId" AS id, sum(collected)::bigint AS collected, sum(earned)::bigint AS earned,
          sum("fromSuppliers")::bigint AS "fromSuppliers", sum(exchange)::bigint AS exchange
        FROM (${saleIncome(basis, spanOf(year, quarter))}) AS income GROUP BY "saleId"
      ) summed
    ), page AS (
      SELECT id, collected, earned, "fromSuppliers", exchange, commission,
        (count(*) OVER ())::int AS total, (sum(commission) OVER ())::bigint AS "allCommission"
      FROM (${sales}) sales WHERE ${Prisma.join(wanted, ' AND ')}
      ${inOrder} LIMIT ${limit} OFFSET ${skipped}
    )
    SELECT *, ${UNCOSTED} AS uncosted FROM (${named('page')}) sales ${inOrder}`;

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
